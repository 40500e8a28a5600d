import { Injectable, computed, signal } from '@angular/core';
import { type Picture, clamp } from './picture';

@Injectable()
export class GalleryStore<Meta = unknown> {
  readonly pictures = signal<readonly Picture<Meta>[]>([]);
  readonly wraps = signal(false);

  private readonly shown = signal<number | null>(null);

  /** Null while the viewer is closed. */
  readonly position = this.shown.asReadonly();
  readonly viewing = computed(() => this.shown() !== null);
  readonly current = computed<Picture<Meta> | undefined>(() => this.pictures()[this.shown() ?? -1]);

  /** The position `offset` away, if there is one. */
  neighbour(offset: number): number | null {
    const from = this.shown();
    const count = this.pictures().length;
    if (from === null) return null;
    const to = from + offset;
    if (to >= 0 && to < count) return to;
    return this.wraps() ? ((to % count) + count) % count : null;
  }

  show(position: number): void {
    const count = this.pictures().length;
    this.shown.set(count === 0 ? null : clamp(position, 0, count - 1));
  }

  advance(offset: number): boolean {
    const to = this.neighbour(offset);
    if (to !== null) this.shown.set(to);
    return to !== null;
  }

  dismiss(): void {
    this.shown.set(null);
  }
}
