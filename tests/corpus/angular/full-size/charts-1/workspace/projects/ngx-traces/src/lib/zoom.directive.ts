import { Directive, ElementRef, computed, inject, input } from '@angular/core';
import { ChartModel } from './chart-model';

@Directive({
  selector: 'tr-chart[trZoom]',
  exportAs: 'trZoom',
  host: {
    '(wheel)': 'onWheel($event)',
    '(pointerdown)': 'grabbed = valueAt($event)',
    '(document:pointermove)': 'onDrag($event)',
    '(document:pointerup)': 'grabbed = null',
    '(dblclick)': 'reset()',
  },
})
export class ZoomDirective {
  readonly minSpan = input(1);

  private readonly model = inject(ChartModel);
  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  protected grabbed: number | null = null;

  readonly extent = this.model.xExtent;
  readonly zoomed = computed(() => this.model.window() !== null);

  /** Magnify by `factor`, keeping the value `about` where it is on screen. */
  zoom(factor: number, about?: number): void {
    const [from, to] = this.extent();
    const pivot = about ?? (from + to) / 2;
    const span = Math.max(this.minSpan(), (to - from) / factor);
    this.show(pivot - (span * (pivot - from)) / (to - from), span);
  }

  show(from: number, span: number): void {
    const [first, last] = this.model.fullExtent();
    if (span >= last - first) return this.reset();
    const start = Math.min(Math.max(from, first), last - span);
    this.model.window.set([start, start + span]);
  }

  reset(): void {
    this.model.window.set(null);
  }

  protected onWheel(event: WheelEvent): void {
    event.preventDefault();
    this.zoom(event.deltaY < 0 ? 1.25 : 0.8, this.valueAt(event));
  }

  protected onDrag(event: PointerEvent): void {
    if (this.grabbed === null) return;
    const [from, to] = this.extent();
    this.show(from + this.grabbed - this.valueAt(event), to - from);
  }

  protected valueAt(event: MouseEvent): number {
    return this.model.x().invert(event.clientX - this.host.getBoundingClientRect().left);
  }
}
