import { type Signal, computed, signal } from '@angular/core';
import type { Range } from '../model';

/** The part of the data that is in view, held as a magnification and a centre. */
export class Viewport {
  private readonly magnification = signal(1);
  private readonly centre = signal(0.5);

  constructor(
    private readonly bounds: Signal<Range>,
    private readonly limit: Signal<number>,
  ) {}

  readonly range = computed<Range>(() => {
    const { min, max } = this.bounds();
    const half = 0.5 / this.magnification();
    return {
      min: min + (this.centre() - half) * (max - min),
      max: min + (this.centre() + half) * (max - min),
    };
  });

  /** `anchor` runs from 0 at the left edge of the view to 1 at the right. */
  magnify(factor: number, anchor = 0.5): void {
    const before = this.magnification();
    const after = Math.min(this.limit(), Math.max(1, before * factor));
    this.magnification.set(after);
    this.moveTo(this.centre() + (anchor - 0.5) * (1 / before - 1 / after));
  }

  /** Move by a fraction of the width of the view. */
  pan(fraction: number): void {
    this.moveTo(this.centre() + fraction / this.magnification());
  }

  reset(): void {
    this.magnification.set(1);
    this.centre.set(0.5);
  }

  private moveTo(centre: number): void {
    const half = 0.5 / this.magnification();
    this.centre.set(Math.min(1 - half, Math.max(half, centre)));
  }
}
