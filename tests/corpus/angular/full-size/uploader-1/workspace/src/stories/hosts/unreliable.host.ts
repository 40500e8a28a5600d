import { Component, Injectable, inject, signal } from '@angular/core';
import { FileListComponent, UploadBackend, type UploadFailure, type UploadJob, UploadQueue, provideHoist } from 'ng-hoist';
import { Observable, type Subscription, timer } from 'rxjs';
import { fixture } from '../mock/fixtures';
import { MockBackend } from '../mock/mock-backend';

const PAUSES = [1000, 2000];

@Injectable()
export class PatientBackend extends UploadBackend {
  private readonly wire = inject(MockBackend);
  readonly notes = signal<Record<string, string>>({});

  upload(file: File): Observable<number> {
    return new Observable((observer) => {
      let current: Subscription;
      const note = (text: string) => this.notes.update((notes) => ({ ...notes, [file.name]: text }));
      const go = (round: number) => {
        note(round ? `Uploading (attempt ${round + 1})` : '');
        current = this.wire.upload(file).subscribe({
          next: (loaded) => observer.next(loaded),
          complete: () => observer.complete(),
          error: (failure: UploadFailure) => {
            const refused = failure.status >= 400 && failure.status < 500 && failure.status !== 429;
            if (refused || round >= PAUSES.length) return observer.error(failure);
            note('Retrying soon');
            observer.next(0);
            current = timer(PAUSES[round]).subscribe(() => go(round + 1));
          },
        });
      };
      go(0);
      return () => current.unsubscribe();
    });
  }
}

@Component({
  selector: 'sb-unreliable',
  imports: [FileListComponent],
  providers: [provideHoist(), MockBackend, PatientBackend, { provide: UploadBackend, useExisting: PatientBackend }],
  styleUrl: './hosts.css',
  template: `
    <button (click)="addSamples()">Add samples</button>
    <ho-file-list>
      <ng-template let-job let-label="label">
        @if (job.failure(); as failure) {
          Failed: {{ failure.message }}
          <button [attr.aria-label]="'Retry ' + job.file.name" (click)="again(job)">Retry</button>
        } @else {
          {{ (job.open() && backend.notes()[job.file.name]) || label }}
        }
      </ng-template>
    </ho-file-list>
    <ol aria-label="Requests">
      @for (line of wire.log(); track $index) {
        <li>{{ line }}</li>
      }
    </ol>
  `,
})
export class UnreliableHost {
  private readonly queue = inject(UploadQueue);
  readonly backend = inject(PatientBackend);
  readonly wire = inject(MockBackend);

  addSamples(): void {
    this.queue.enqueue(fixture('awkward'));
  }

  again(job: UploadJob): void {
    this.queue.remove(job);
    this.queue.enqueue([job.file]);
  }
}
