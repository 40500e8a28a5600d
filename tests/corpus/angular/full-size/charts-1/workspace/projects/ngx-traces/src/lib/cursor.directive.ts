import { Directive, ElementRef, computed, inject, signal } from '@angular/core';
import { ChartModel } from './chart-model';
import type { Reading } from './types';

function nearestIndex(sorted: readonly number[], target: number): number {
  let low = 0;
  let high = sorted.length - 1;
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (sorted[middle] <= target) low = middle;
    else high = middle;
  }
  return target - sorted[low] <= sorted[high] - target ? low : high;
}

@Directive({
  selector: 'tr-chart[trCursor]',
  exportAs: 'trCursor',
  host: {
    tabindex: '0',
    '(pointermove)': 'track($event)',
    '(pointerleave)': 'index.set(null)',
    '(keydown)': 'onKey($event)',
  },
})
export class CursorDirective {
  private readonly model = inject(ChartModel);
  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  protected readonly index = signal<number | null>(null);

  private readonly stops = computed(() => {
    const [from, to] = this.model.xExtent();
    const all = this.model.shown().flatMap((series) => series.points.map((point) => point.x));
    return [...new Set(all)].filter((x) => x >= from && x <= to).sort((a, b) => a - b);
  });

  /** Every series that has a value under the cursor, highest first. */
  readonly reading = computed<Reading | null>(() => {
    const x = this.stops()[this.index() ?? -1];
    if (x === undefined) return null;
    const values = this.model.shown().flatMap((series) => {
      const y = series.points.find((point) => point.x === x)?.y ?? null;
      return y === null ? [] : [{ series, y }];
    });
    return { x, values: values.sort((a, b) => b.y - a.y) };
  });

  protected track(event: PointerEvent): void {
    const value = this.model.x().invert(event.clientX - this.host.getBoundingClientRect().left);
    this.index.set(nearestIndex(this.stops(), value));
  }

  protected onKey(event: KeyboardEvent): void {
    const last = this.stops().length - 1;
    const current = this.index() ?? -1;
    const targets: Record<string, number | null> = {
      ArrowRight: Math.min(last, current + 1),
      ArrowLeft: Math.max(0, current - 1),
      Home: 0,
      End: last,
      Escape: null,
    };
    if (!(event.key in targets)) return;
    event.preventDefault();
    this.index.set(targets[event.key]);
  }
}
