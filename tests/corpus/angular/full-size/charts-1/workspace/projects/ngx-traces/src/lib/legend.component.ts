import { Component, inject } from '@angular/core';
import { ChartModel } from './chart-model';

@Component({
  selector: 'tr-legend',
  host: { role: 'group', 'aria-label': 'Series' },
  template: `
    @for (series of model.config().series; track series.id) {
      <button type="button" [attr.aria-pressed]="!model.hidden().has(series.id)" (click)="choose(series.id, $event)">
        <i [style.background]="series.colour"></i>
        {{ series.label }}
      </button>
    }
  `,
  styles: `
    i {
      display: inline-block;
      width: 10px;
      height: 10px;
    }
    [aria-pressed='false'] {
      opacity: 0.45;
    }
  `,
})
export class LegendComponent {
  protected readonly model = inject(ChartModel);

  protected choose(id: string, event: MouseEvent): void {
    if (event.altKey) this.model.isolate(id);
    else this.model.toggle(id);
  }
}
