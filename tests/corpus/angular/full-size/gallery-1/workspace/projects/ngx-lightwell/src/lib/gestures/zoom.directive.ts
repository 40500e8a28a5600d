import { Directive, computed, input, numberAttribute, signal } from '@angular/core';

const STEP = 1.5;

/** Scales its host about its centre. */
@Directive({
  selector: '[lwZoom]',
  exportAs: 'lwZoom',
  host: {
    '[style.scale]': 'scale()',
    '(wheel)': 'onWheel($event)',
    '(dblclick)': 'toggle()',
  },
})
export class ZoomDirective {
  readonly maxScale = input(4, { transform: numberAttribute });

  private readonly level = signal(1);
  readonly scale = this.level.asReadonly();
  readonly canZoomIn = computed(() => this.level() < this.maxScale());
  readonly canZoomOut = computed(() => this.level() > 1);

  zoomTo(scale: number): void {
    this.level.set(Math.min(this.maxScale(), Math.max(1, scale)));
  }

  zoomIn(): void {
    this.zoomTo(this.level() * STEP);
  }

  zoomOut(): void {
    this.zoomTo(this.level() / STEP);
  }

  toggle(): void {
    this.zoomTo(this.canZoomOut() ? 1 : 2);
  }

  protected onWheel(event: WheelEvent): void {
    event.preventDefault();
    this.zoomTo(this.level() * Math.exp(-event.deltaY / 400));
  }
}
