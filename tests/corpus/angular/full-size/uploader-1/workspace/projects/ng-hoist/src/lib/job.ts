import { computed, signal } from '@angular/core';
import type { UploadFailure } from './tokens';

export type JobStatus = 'pending' | 'active' | 'complete' | 'error' | 'aborted';

export class UploadJob {
  readonly status = signal<JobStatus>('pending');
  readonly loaded = signal(0);
  readonly failure = signal<UploadFailure | null>(null);

  readonly fraction = computed(() => (this.file.size ? this.loaded() / this.file.size : 0));
  readonly open = computed(() => this.status() === 'pending' || this.status() === 'active');

  constructor(readonly file: File) {}
}
