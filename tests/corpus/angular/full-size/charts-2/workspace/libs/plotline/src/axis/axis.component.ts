import { Component, computed, inject, input } from '@angular/core';
import { PlotComponent } from '../plot/plot.component';

@Component({
  selector: 'g[plAxis]',
  host: { '[attr.data-axis]': "vertical() ? 'y' : 'x'" },
  template: `
    @for (mark of marks(); track mark.value) {
      @if (vertical()) {
        <svg:line stroke="#e5e7eb" [attr.x1]="plot.x().startPx" [attr.x2]="plot.x().endPx" [attr.y1]="mark.px" [attr.y2]="mark.px" />
        <svg:text text-anchor="end" [attr.x]="plot.x().startPx - 6" [attr.y]="mark.px + 4">{{ mark.text }}</svg:text>
      } @else {
        <svg:text text-anchor="middle" [attr.x]="mark.px" [attr.y]="plot.y().startPx + 18">{{ mark.text }}</svg:text>
      }
    }
  `,
})
export class AxisComponent {
  readonly side = input.required<'left' | 'bottom'>({ alias: 'plAxis' });
  readonly format = input<(value: number) => string>((value) => `${value}`);

  protected readonly plot = inject(PlotComponent);
  protected readonly vertical = computed(() => this.side() === 'left');

  protected readonly marks = computed(() => {
    const ruler = this.vertical() ? this.plot.y() : this.plot.x();
    return ruler.graduations().map((value) => ({ value, px: ruler.toPx(value), text: this.format()(value) }));
  });
}
