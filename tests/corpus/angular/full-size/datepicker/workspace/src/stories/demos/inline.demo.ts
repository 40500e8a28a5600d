import { Component, input, linkedSignal } from '@angular/core';
import { type Day, type Limits, MonthComponent } from 'daybreak';
import { LongDayPipe } from '../support/words';

@Component({
  selector: 'play-inline',
  imports: [LongDayPipe, MonthComponent],
  template: `
    <db-month [selected]="day()" [limits]="limits()" [weekNumbers]="weekNumbers()" (chosen)="day.set($event)" />
    <p role="status">{{ day() | longDay }}</p>
  `,
})
export class InlineDemo {
  readonly initial = input<Day | null>(null);
  readonly limits = input<Limits>({});
  readonly weekNumbers = input(false);

  protected readonly day = linkedSignal(() => this.initial());
}
