import { signal } from '@angular/core';
import { type Transport, TransportError } from 'dropkit';

const TICK_MS = 100;

/** Takes files at a steady pace. `script` lists the statuses that a file's first requests get. */
export class PretendServer {
  readonly requests = signal<{ name: string; at: number }[]>([]);
  private readonly started = Date.now();

  constructor(
    private readonly bytesPerSecond = 100_000,
    private readonly script: Record<string, number[]> = {},
  ) {}

  readonly transport: Transport = (file, progress, abort) => {
    const earlier = this.requests().filter(({ name }) => name === file.name).length;
    const status = this.script[file.name]?.[earlier] ?? 200;
    this.requests.update((all) => [...all, { name: file.name, at: Date.now() - this.started }]);

    return new Promise((resolve, reject) => {
      let received = 0;
      const timer = setInterval(() => {
        received = Math.min(file.size, received + (this.bytesPerSecond * TICK_MS) / 1000);
        progress(received);
        if (status === 200 && received < file.size) return;
        clearInterval(timer);
        if (status === 200) resolve();
        else reject(new TransportError(status));
      }, TICK_MS);
      abort.addEventListener('abort', () => {
        clearInterval(timer);
        reject(abort.reason);
      });
    });
  };
}
