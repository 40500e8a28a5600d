import { type Signal, computed, linkedSignal, signal } from '@angular/core';
import type { Span } from '../model';

const SHORTEST_YEARS = 2;

/** The stretch of time on show, and the mapping between years and pixels. */
export class Viewport {
  private readonly current = linkedSignal(() => this.bounds());

  readonly width = signal(800);
  readonly span = this.current.asReadonly();
  readonly years = computed(() => this.span().to - this.span().from);
  readonly pixelsPerYear = computed(() => this.width() / this.years());
  readonly canZoomIn = computed(() => this.years() > SHORTEST_YEARS + 1e-6);
  readonly canZoomOut = computed(() => this.years() < this.bounds().to - this.bounds().from - 1e-6);

  constructor(private readonly bounds: Signal<Span>) {}

  toPixel(year: number): number {
    return (year - this.span().from) * this.pixelsPerYear();
  }

  /** Magnify by `factor`, keeping the year under `pixel` where it is. */
  zoom(factor: number, pixel = this.width() / 2): void {
    const share = pixel / this.width();
    const pivot = this.span().from + share * this.years();
    const years = this.limit(this.years() / factor);
    this.settle(pivot - share * years, years);
  }

  pan(pixels: number): void {
    this.settle(this.span().from + pixels / this.pixelsPerYear(), this.years());
  }

  show({ from, to }: Span, padding = 0): void {
    const years = this.limit((to - from) * (1 + 2 * padding));
    this.settle((from + to - years) / 2, years);
  }

  /** Pan just far enough for a year to be comfortably in view. */
  reveal(year: number): void {
    const pixel = this.toPixel(year);
    const margin = this.width() / 10;
    if (pixel < margin) this.pan(pixel - margin);
    else if (pixel > this.width() - margin) this.pan(pixel - this.width() + margin);
  }

  reset(): void {
    this.current.set(this.bounds());
  }

  private limit(years: number): number {
    return Math.min(Math.max(years, SHORTEST_YEARS), this.bounds().to - this.bounds().from);
  }

  private settle(start: number, years: number): void {
    const from = Math.min(Math.max(start, this.bounds().from), this.bounds().to - years);
    this.current.set({ from, to: from + years });
  }
}
