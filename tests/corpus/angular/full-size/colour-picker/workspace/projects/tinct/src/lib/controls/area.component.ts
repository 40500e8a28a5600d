import { ChangeDetectionStrategy, Component, computed, model } from '@angular/core';
import { type Hsva, clamp } from '../colour/space';
import { DragSurfaceDirective } from './drag-surface.directive';

const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowDown: [0, -1],
  ArrowUp: [0, 1],
};

@Component({
  selector: 'tn-area',
  imports: [DragSurfaceDirective],
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <div
      tnDragSurface
      role="slider"
      tabindex="0"
      aria-label="Saturation and brightness"
      [attr.aria-valuetext]="spoken()"
      [style.background-color]="'hsl(' + colour().h + ' 100% 50%)'"
      (dragged)="place($event.x, 1 - $event.y)"
      (keydown)="nudge($event)"
    >
      <i [style.left.%]="colour().s * 100" [style.bottom.%]="colour().v * 100"></i>
    </div>
  `,
  styles: `
    div {
      position: relative;
      height: 150px;
      background-image: linear-gradient(transparent, #000), linear-gradient(90deg, #fff, transparent);
      cursor: crosshair;
    }
    i {
      position: absolute;
      width: 12px;
      height: 12px;
      border: 2px solid #fff;
      border-radius: 50%;
      translate: -50% 50%;
    }
  `,
})
export class AreaComponent {
  readonly colour = model.required<Hsva>();

  protected readonly spoken = computed(() => {
    const { s, v } = this.colour();
    return `Saturation ${Math.round(s * 100)}%, brightness ${Math.round(v * 100)}%`;
  });

  protected place(s: number, v: number): void {
    this.colour.update((colour) => ({ ...colour, s: clamp(s), v: clamp(v) }));
  }

  protected nudge(event: KeyboardEvent): void {
    const direction = ARROWS[event.key];
    if (!direction) return;
    event.preventDefault();
    const step = event.shiftKey ? 0.1 : 0.01;
    this.place(this.colour().s + direction[0] * step, this.colour().v + direction[1] * step);
  }
}
