import { Injectable, computed, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { interval, map, pairwise, scan } from 'rxjs';
import { UploadQueue } from './upload-queue';

const SAMPLE_MS = 500;
const SMOOTHING = 0.3;

/** Totals, speed and time remaining for the nearest queue. */
@Injectable()
export class UploadStats {
  private readonly queue = inject(UploadQueue);
  private readonly relevant = computed(() => this.queue.jobs().filter((job) => job.open() || job.status() === 'complete'));

  readonly fileCount = computed(() => this.relevant().length);
  readonly completeCount = computed(() => this.relevant().filter((job) => !job.open()).length);
  readonly totalBytes = computed(() => this.relevant().reduce((sum, job) => sum + job.file.size, 0));
  readonly loadedBytes = computed(() => this.relevant().reduce((sum, job) => sum + job.loaded(), 0));
  readonly fraction = computed(() => (this.totalBytes() ? this.loadedBytes() / this.totalBytes() : 0));

  readonly bytesPerSecond = toSignal(
    interval(SAMPLE_MS).pipe(
      map(() => this.loadedBytes()),
      pairwise(),
      map(([before, after]) => (Math.max(0, after - before) * 1000) / SAMPLE_MS),
      scan((average, latest) => (average ? average + SMOOTHING * (latest - average) : latest), 0),
    ),
    { initialValue: 0 },
  );

  readonly secondsRemaining = computed(() => {
    const outstanding = this.totalBytes() - this.loadedBytes();
    return outstanding && this.bytesPerSecond() ? Math.ceil(outstanding / this.bytesPerSecond()) : null;
  });
}
