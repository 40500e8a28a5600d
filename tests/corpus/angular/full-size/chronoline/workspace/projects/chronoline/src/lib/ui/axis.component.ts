import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { ticksFor } from '../core/ticks';
import { ClTimeline } from './timeline.component';

@Component({
  selector: 'cl-axis',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { 'aria-hidden': 'true' },
  template: `
    @for (tick of ticks(); track tick.year) {
      <span [class.major]="tick.major" [style.left.px]="viewport.toPixel(tick.year)">{{ tick.label }}</span>
    }
  `,
  styles: `
    :host { position: relative; display: block; height: 28px; border-top: 1px solid #9aa1b1; }
    span { position: absolute; height: 5px; padding-left: 3px; border-left: 1px solid #9aa1b1; }
    .major { height: 22px; font: 11px/28px system-ui, sans-serif; white-space: nowrap; }
  `,
})
export class ClAxis {
  readonly spacing = input(72);

  protected readonly viewport = inject(ClTimeline).viewport;
  protected readonly ticks = computed(() => ticksFor(this.viewport.span(), this.viewport.width(), this.spacing()));
}
