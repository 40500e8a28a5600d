import { Directive, inject } from '@angular/core';
import { ClTimeline } from './timeline.component';

const DEAD_ZONE = 4;

@Directive({
  selector: 'cl-timeline[clPanZoom]',
  host: {
    style: 'touch-action: pan-y; cursor: grab',
    '(wheel)': 'onWheel($event)',
    '(pointerdown)': 'onDown($event)',
    '(pointermove)': 'onMove($event)',
    '(pointerup)': 'onUp()',
    '(pointercancel)': 'onUp()',
  },
})
export class ClPanZoom {
  private readonly timeline = inject(ClTimeline);
  private lastX: number | null = null;
  private dragging = false;

  protected onWheel(event: WheelEvent): void {
    event.preventDefault();
    const { viewport, element } = this.timeline;
    if (event.shiftKey || Math.abs(event.deltaX) > Math.abs(event.deltaY)) {
      viewport.pan(event.deltaX || event.deltaY);
    } else {
      viewport.zoom(2 ** (-event.deltaY / 300), event.clientX - element.getBoundingClientRect().left);
    }
  }

  protected onDown(event: PointerEvent): void {
    if (event.button === 0) this.lastX = event.clientX;
  }

  protected onMove(event: PointerEvent): void {
    if (this.lastX === null) return;
    if (!this.dragging) {
      if (Math.abs(event.clientX - this.lastX) < DEAD_ZONE) return;
      // Capturing only now leaves plain clicks on entries alone.
      this.timeline.element.setPointerCapture(event.pointerId);
      this.dragging = true;
    }
    this.timeline.viewport.pan(this.lastX - event.clientX);
    this.lastX = event.clientX;
  }

  protected onUp(): void {
    this.lastX = null;
    this.dragging = false;
  }
}
