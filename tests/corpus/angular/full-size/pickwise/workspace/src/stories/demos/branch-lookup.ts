import { Injectable, type OnDestroy, signal } from '@angular/core';
import type { Option } from 'pickwise';
import { fakeDirectory } from '../data/directory';

@Injectable()
export class BranchLookup implements OnDestroy {
  readonly results = signal<readonly Option[]>([]);
  readonly phase = signal<'idle' | 'waiting' | 'failed'>('idle');
  readonly requests = signal(0);

  private readonly source = fakeDirectory(() => this.requests.update((count) => count + 1));
  private readonly remembered = new Map<string, Option[]>();
  private pending = new AbortController();
  private timer?: ReturnType<typeof setTimeout>;
  private latest = '';

  ask(text: string, delay = 250): void {
    this.abandon();
    const query = (this.latest = text.trim().toLowerCase());
    const known = query.length < 2 ? [] : this.remembered.get(query);
    this.results.set(known ?? []);
    this.phase.set(known ? 'idle' : 'waiting');
    if (!known) this.timer = setTimeout(() => this.send(query), delay);
  }

  retry(): void {
    this.ask(this.latest, 0);
  }

  ngOnDestroy(): void {
    this.abandon();
  }

  private async send(query: string): Promise<void> {
    const request = (this.pending = new AbortController());
    try {
      const found = await this.source(query, request.signal);
      this.remembered.set(query, found);
      if (request.signal.aborted) return;
      this.results.set(found);
      this.phase.set('idle');
    } catch {
      if (!request.signal.aborted) this.phase.set('failed');
    }
  }

  private abandon(): void {
    clearTimeout(this.timer);
    this.pending.abort();
  }
}
