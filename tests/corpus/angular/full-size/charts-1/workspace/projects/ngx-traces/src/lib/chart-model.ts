import { Injectable, computed, signal } from '@angular/core';
import { extentOf, linearScale, niceExtent, ticks } from './math/scale';
import { stack } from './math/stack';
import type { Extent, Series, StackMode } from './types';

export const MARGIN = { top: 12, right: 16, bottom: 28, left: 56 };

export interface ChartConfig {
  series: readonly Series[];
  width: number;
  height: number;
  stacking: StackMode;
  fromZero: boolean;
}

@Injectable()
export class ChartModel {
  readonly config = signal<ChartConfig>({ series: [], width: 640, height: 320, stacking: 'none', fromZero: false });
  readonly hidden = signal<ReadonlySet<string>>(new Set());
  readonly window = signal<Extent | null>(null);

  readonly shown = computed(() => this.config().series.filter((series) => !this.hidden().has(series.id)));
  readonly layers = computed(() => stack(this.shown(), this.config().stacking));

  readonly fullExtent = computed(() => extentOf(this.config().series.flatMap((s) => s.points.map((p) => p.x))));
  readonly xExtent = computed(() => this.window() ?? this.fullExtent());

  private readonly yCount = computed(() => Math.max(2, Math.floor(this.config().height / 60)));

  readonly yExtent = computed(() => {
    const [from, to] = this.xExtent();
    const values = this.layers()
      .flatMap((layer) => layer.bands)
      .filter((band) => band.y !== null && band.x >= from && band.x <= to)
      .map((band) => band.top);
    const { fromZero, stacking } = this.config();
    if (fromZero || stacking !== 'none') values.push(0);
    return niceExtent(extentOf(values), this.yCount());
  });

  readonly x = computed(() => linearScale(this.xExtent(), [MARGIN.left, this.config().width - MARGIN.right]));
  readonly y = computed(() => linearScale(this.yExtent(), [this.config().height - MARGIN.bottom, MARGIN.top]));
  readonly xTicks = computed(() => ticks(this.xExtent(), Math.floor(this.config().width / 80)));
  readonly yTicks = computed(() => ticks(this.yExtent(), this.yCount() + 2));

  /** The last series on show stays on show. */
  toggle(id: string): void {
    const next = new Set(this.hidden());
    if (!next.delete(id)) {
      if (this.shown().length === 1) return;
      next.add(id);
    }
    this.hidden.set(next);
  }

  /** Show one series alone, or all of them if it is alone already. */
  isolate(id: string): void {
    const alone = this.shown().length === 1 && this.shown()[0].id === id;
    const others = this.config().series.filter((series) => series.id !== id);
    this.hidden.set(new Set(alone ? [] : others.map((series) => series.id)));
  }
}
