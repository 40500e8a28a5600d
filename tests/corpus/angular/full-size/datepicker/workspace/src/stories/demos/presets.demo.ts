import { Component, signal } from '@angular/core';
import { type DayRange, RangePickerComponent, addDays, addMonths, startOfMonth, startOfWeek } from 'daybreak';
import { TODAY } from '../support/fixtures';

const thisMonth = startOfMonth(TODAY);

const PRESETS: { name: string; range: DayRange }[] = [
  { name: 'This week', range: { start: startOfWeek(TODAY, 1), end: TODAY } },
  { name: 'Last 30 days', range: { start: addDays(TODAY, -29), end: TODAY } },
  { name: 'Last month', range: { start: addMonths(thisMonth, -1), end: addDays(thisMonth, -1) } },
];

@Component({
  selector: 'play-presets',
  imports: [RangePickerComponent],
  template: `
    <p>
      @for (preset of presets; track preset.name) {
        <button type="button" [attr.aria-pressed]="period() === preset.range" (click)="period.set(preset.range)">
          {{ preset.name }}
        </button>
      }
    </p>
    <db-range-picker [(value)]="period" [limits]="limits" />
  `,
})
export class PresetsDemo {
  protected readonly presets = PRESETS;
  protected readonly limits = { max: TODAY };
  protected readonly period = signal(PRESETS[0].range);
}
