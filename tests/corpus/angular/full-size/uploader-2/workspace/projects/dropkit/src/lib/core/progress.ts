import { signal } from '@angular/core';
import type { Upload } from '../model';

const WINDOW_MS = 3000;

/** Bytes a second over the last few seconds. */
export class Throughput {
  private samples: { at: number; total: number }[] = [];
  private total = 0;
  readonly rate = signal<number | null>(null);

  record(bytes: number, at = Date.now()): void {
    this.total += bytes;
    this.samples = [...this.samples.filter((sample) => at - sample.at <= WINDOW_MS), { at, total: this.total }];
    const oldest = this.samples[0];
    this.rate.set(at > oldest.at ? ((this.total - oldest.total) * 1000) / (at - oldest.at) : null);
  }
}

/** Progress of a batch by bytes. Uploads that will never finish are left out. */
export function overall(uploads: readonly Upload[], rate: number | null) {
  const counted = uploads.filter(({ state }) => state !== 'cancelled' && state !== 'failed');
  const bytes = counted.reduce((sum, upload) => sum + upload.file.size, 0);
  const sent = counted.reduce((sum, upload) => sum + upload.sent, 0);
  return {
    bytes,
    sent,
    files: counted.length,
    finished: counted.filter(({ state }) => state === 'done').length,
    percent: bytes ? Math.floor((sent * 100) / bytes) : 0,
    secondsLeft: rate && sent < bytes ? Math.ceil((bytes - sent) / rate) : null,
  };
}
