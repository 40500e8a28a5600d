import { ChangeDetectionStrategy, Component, computed, input, model, signal } from '@angular/core';
import type { Day } from '../core/day';
import type { Limits } from '../core/limits';
import { MonthComponent } from '../month/month.component';
import { NO_RANGE, extendRange, placeInRange } from './range';

@Component({
  selector: 'db-range-picker',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [MonthComponent],
  template: `
    <db-month
      [selected]="value().end ?? value().start"
      [limits]="limits()"
      [mark]="mark()"
      (chosen)="pick($event)"
      (hovered)="pointer.set($event)"
      (keydown.escape)="clear()"
    />
  `,
})
export class RangePickerComponent {
  readonly value = model(NO_RANGE);
  readonly limits = input<Limits>({});

  protected readonly pointer = signal<Day | null>(null);

  protected readonly mark = computed(() => {
    const range = this.value();
    const pointer = this.pointer();
    return (day: Day) => placeInRange(range, day, pointer);
  });

  clear(): void {
    this.value.set(NO_RANGE);
  }

  protected pick(day: Day): void {
    this.value.update((range) => extendRange(range, day));
  }
}
