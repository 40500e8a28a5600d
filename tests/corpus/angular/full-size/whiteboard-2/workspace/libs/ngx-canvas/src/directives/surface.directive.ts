import { Directive, ElementRef, inject } from '@angular/core';
import { ViewBoxService } from '../services/view-box.service';
import { trackPointer } from './track';

@Directive({
  selector: 'svg[ncSurface]',
  host: {
    tabindex: '0',
    '[attr.width]': 'view.width',
    '[attr.height]': 'view.height',
    '[attr.viewBox]': 'view.attribute()',
    '(wheel)': 'wheel($event)',
    '(pointerdown)': 'grab($event)',
  },
})
export class SurfaceDirective {
  protected readonly view = inject(ViewBoxService);
  private readonly svg = inject<ElementRef<SVGSVGElement>>(ElementRef).nativeElement;

  pixelOf(event: MouseEvent): [number, number] {
    const { left, top } = this.svg.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  }

  protected wheel(event: WheelEvent): void {
    event.preventDefault();
    if (event.ctrlKey) this.view.magnify(1.25 ** -Math.sign(event.deltaY), ...this.pixelOf(event));
    else this.view.scroll(event.deltaX, event.deltaY);
  }

  protected grab(event: PointerEvent): void {
    if (event.button !== 1) return;
    trackPointer().subscribe((move) => this.view.scroll(-move.movementX, -move.movementY));
  }
}
