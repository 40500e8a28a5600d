import { Directive, ElementRef, inject, output } from '@angular/core';
import { clamp } from '../colour/space';

/** Reports where the pointer is inside the host, from 0 to 1 on each axis, while it is held. */
@Directive({
  selector: '[tnDragSurface]',
  host: {
    style: 'touch-action: none',
    '(pointerdown)': 'press($event)',
    '(pointermove)': 'move($event)',
  },
})
export class DragSurfaceDirective {
  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  readonly dragged = output<{ x: number; y: number }>();

  protected press(event: PointerEvent): void {
    if (event.button !== 0) return;
    this.host.setPointerCapture(event.pointerId);
    this.host.focus();
    this.move(event);
  }

  protected move(event: PointerEvent): void {
    if (!this.host.hasPointerCapture(event.pointerId)) return;
    const box = this.host.getBoundingClientRect();
    this.dragged.emit({
      x: clamp((event.clientX - box.left) / box.width),
      y: clamp((event.clientY - box.top) / box.height),
    });
  }
}
