import { computed, signal } from '@angular/core';
import { backoffDelay } from './core/backoff';
import { Throughput, overall } from './core/progress';
import { screen } from './core/screening';
import type { Refusal, Transport, Upload, UploaderOptions } from './model';

export class Uploader {
  private readonly list = signal<readonly Upload[]>([]);
  private readonly stoppers = new Map<number, () => void>();
  private readonly throughput = new Throughput();
  private serial = 0;

  readonly uploads = this.list.asReadonly();
  readonly refused = signal<readonly Refusal[]>([]);
  readonly paused = signal(false);
  readonly rate = this.throughput.rate.asReadonly();
  readonly summary = computed(() => overall(this.list(), this.rate()));

  constructor(
    private readonly transport: Transport,
    private readonly options: UploaderOptions = {},
  ) {}

  add(files: Iterable<File>): void {
    const held = this.list().filter(({ state }) => state !== 'cancelled');
    const { accepted, refused } = screen(files, held.map(({ file }) => file), this.options);
    const fresh = accepted.map((file): Upload => ({ id: ++this.serial, file, state: 'queued', sent: 0, attempt: 0 }));
    this.refused.set(refused);
    this.list.update((list) => [...list, ...fresh]);
    this.fill();
  }

  cancel(id: number): void {
    if (this.find(id)?.state === 'done') return;
    this.stoppers.get(id)?.();
    this.change(id, { state: 'cancelled', sent: 0 });
    this.fill();
  }

  retry(id: number): void {
    if (this.find(id)?.state !== 'failed') return;
    this.change(id, { state: 'queued', attempt: 0, error: undefined });
    this.fill();
  }

  /** While paused, running uploads finish and no new one starts. */
  setPaused(paused: boolean): void {
    this.paused.set(paused);
    this.fill();
  }

  clearFinished(): void {
    this.list.update((list) => list.filter(({ state }) => state !== 'done' && state !== 'cancelled'));
  }

  private fill(): void {
    if (this.paused()) return;
    const busy = this.list().filter(({ state }) => state === 'sending').length;
    const room = Math.max(0, (this.options.concurrency ?? 3) - busy);
    for (const upload of this.list().filter(({ state }) => state === 'queued').slice(0, room)) {
      void this.send(upload);
    }
  }

  private async send({ id, file, attempt }: Upload): Promise<void> {
    const controller = new AbortController();
    this.stoppers.set(id, () => controller.abort());
    this.change(id, { state: 'sending', attempt: attempt + 1, error: undefined });
    try {
      await this.transport(file, (sent) => this.advance(id, sent), controller.signal);
      this.change(id, { state: 'done', sent: file.size });
    } catch (error) {
      if (!controller.signal.aborted) this.recover(id, attempt + 1, error);
    }
    this.fill();
  }

  private advance(id: number, sent: number): void {
    this.throughput.record(sent - (this.find(id)?.sent ?? 0));
    this.change(id, { sent });
  }

  private recover(id: number, attempt: number, error: unknown): void {
    const delay = backoffDelay(error, attempt, this.options.retry);
    const message = error instanceof Error ? error.message : String(error);
    this.change(id, { state: delay === null ? 'failed' : 'waiting', sent: 0, error: message });
    if (delay === null) return;
    const timer = setTimeout(() => {
      this.change(id, { state: 'queued' });
      this.fill();
    }, delay);
    this.stoppers.set(id, () => clearTimeout(timer));
  }

  private find(id: number): Upload | undefined {
    return this.list().find((upload) => upload.id === id);
  }

  private change(id: number, patch: Partial<Upload>): void {
    this.list.update((list) => list.map((upload) => (upload.id === id ? { ...upload, ...patch } : upload)));
  }
}
