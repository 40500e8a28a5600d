import { Component, computed, signal } from '@angular/core';
import { DateFieldComponent, type Day } from 'daybreak';
import { LongDayPipe, fromToday } from '../support/words';

@Component({
  selector: 'play-field',
  imports: [DateFieldComponent, LongDayPipe],
  template: `
    <db-date-field label="Start date" [(value)]="day" />
    <p role="status">{{ day() | longDay }}</p>
    <small>{{ distance() }}</small>
  `,
})
export class FieldDemo {
  protected readonly day = signal<Day | null>(null);

  protected readonly distance = computed(() => {
    const day = this.day();
    return day ? `That is ${fromToday(day)}.` : 'Try 3/7/25 or 3 July 2025.';
  });
}
