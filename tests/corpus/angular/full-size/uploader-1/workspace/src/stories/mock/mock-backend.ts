import { Injectable, signal } from '@angular/core';
import { UploadBackend } from 'ng-hoist';
import { type Observable, defer, interval, map, switchMap, takeWhile, throwError, timer } from 'rxjs';

const STEP_MS = 100;
const STEP_BYTES = 10_000;

const CANNED: Record<string, number[]> = {
  'flaky.jpg': [503, 0],
  'doomed.jpg': [500, 500, 500],
  'locked.pdf': [403],
};

@Injectable()
export class MockBackend extends UploadBackend {
  private readonly epoch = Date.now();
  private readonly answers = structuredClone(CANNED);
  readonly log = signal<string[]>([]);

  upload(file: File): Observable<number> {
    return defer(() => {
      this.log.update((lines) => [...lines, `${file.name} at ${Date.now() - this.epoch} ms`]);
      const status = this.answers[file.name]?.shift();
      if (status !== undefined) {
        const message = status ? `Server answered ${status}` : 'Connection lost';
        return timer(STEP_MS).pipe(switchMap(() => throwError(() => ({ status, message }))));
      }
      return interval(STEP_MS).pipe(
        map((tick) => Math.min(file.size, (tick + 1) * STEP_BYTES)),
        takeWhile((loaded) => loaded < file.size, true),
      );
    });
  }
}

export const MOCK_BACKEND = [MockBackend, { provide: UploadBackend, useExisting: MockBackend }];
