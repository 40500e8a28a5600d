import { signal } from '@angular/core';

/** Who is typing. A person drops off the list when their pings stop. */
export class TypingTracker {
  private readonly timers = new Map<string, ReturnType<typeof setTimeout>>();
  private readonly handles = signal<readonly string[]>([]);

  readonly typing = this.handles.asReadonly();

  constructor(private readonly patienceMs = 4000) {}

  ping(handle: string): void {
    clearTimeout(this.timers.get(handle));
    this.timers.set(
      handle,
      setTimeout(() => this.stop(handle), this.patienceMs),
    );
    this.handles.set([...this.timers.keys()]);
  }

  stop(handle: string): void {
    clearTimeout(this.timers.get(handle));
    this.timers.delete(handle);
    this.handles.set([...this.timers.keys()]);
  }
}
