import { Component, computed, inject, input } from '@angular/core';
import { ChartModel } from './chart-model';
import type { CursorDirective } from './cursor.directive';

const GAP = 12;

@Component({
  selector: 'tr-tooltip',
  template: `
    @if (place(); as at) {
      <div role="tooltip" [attr.data-side]="at.side" [style.left.px]="at.left" [style.width.px]="width()">
        <ng-content />
      </div>
    }
  `,
  styles: `
    div {
      position: absolute;
      top: 16px;
      background: white;
      box-shadow: 0 1px 6px #0003;
      pointer-events: none;
    }
  `,
})
export class TooltipComponent {
  readonly cursor = input.required<CursorDirective>();
  readonly width = input(170);

  private readonly model = inject(ChartModel);

  protected readonly place = computed(() => {
    const reading = this.cursor().reading();
    if (!reading) return null;
    const anchor = this.model.x()(reading.x);
    const fits = anchor + GAP + this.width() <= this.model.config().width;
    return fits ? { side: 'right', left: anchor + GAP } : { side: 'left', left: anchor - GAP - this.width() };
  });
}
