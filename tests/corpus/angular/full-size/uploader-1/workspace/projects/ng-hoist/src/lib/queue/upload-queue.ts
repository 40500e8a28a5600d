import { Injectable, type OnDestroy, inject, signal } from '@angular/core';
import type { Subscription } from 'rxjs';
import { UploadJob } from '../job';
import { HOIST_CONFIG, UploadBackend } from '../tokens';
import { type Rejection, problemWith } from './file-checks';

@Injectable()
export class UploadQueue implements OnDestroy {
  private readonly backend = inject(UploadBackend);
  private readonly config = inject(HOIST_CONFIG);
  private readonly running = new Map<UploadJob, Subscription>();

  readonly jobs = signal<UploadJob[]>([]);
  readonly held = signal(false);

  /** Returns the files that were turned away. */
  enqueue(files: File[]): Rejection[] {
    const rejections: Rejection[] = [];
    for (const file of files) {
      const problem = problemWith(file, this.config);
      if (problem) rejections.push({ name: file.name, problem });
      else this.jobs.update((jobs) => [...jobs, new UploadJob(file)]);
    }
    this.next();
    return rejections;
  }

  abort(job: UploadJob): void {
    if (!job.open()) return;
    this.running.get(job)?.unsubscribe();
    this.settle(job, 'aborted');
  }

  toggleHold(): void {
    this.held.update((held) => !held);
    this.next();
  }

  remove(job: UploadJob): void {
    this.abort(job);
    this.jobs.update((jobs) => jobs.filter((other) => other !== job));
  }

  sweep(): void {
    this.jobs.update((jobs) => jobs.filter((job) => job.open() || job.status() === 'error'));
  }

  ngOnDestroy(): void {
    this.running.forEach((subscription) => subscription.unsubscribe());
  }

  private next(): void {
    while (!this.held() && this.running.size < this.config.parallel) {
      const job = this.jobs().find((candidate) => candidate.status() === 'pending');
      if (!job) return;
      job.status.set('active');
      const subscription = this.backend.upload(job.file).subscribe({
        next: (loaded) => job.loaded.set(loaded),
        complete: () => this.settle(job, 'complete'),
        error: (failure) => {
          job.failure.set(failure);
          this.settle(job, 'error');
        },
      });
      if (!subscription.closed) this.running.set(job, subscription);
    }
  }

  private settle(job: UploadJob, status: 'complete' | 'error' | 'aborted'): void {
    job.status.set(status);
    job.loaded.set(status === 'complete' ? job.file.size : 0);
    this.running.delete(job);
    this.next();
  }
}
