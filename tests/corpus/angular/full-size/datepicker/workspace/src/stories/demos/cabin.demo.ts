import { CurrencyPipe } from '@angular/common';
import { Component, computed, signal } from '@angular/core';
import { type Limits, NO_RANGE, RangePickerComponent, addDays, daysBetween } from 'daybreak';
import { CABIN, TODAY } from '../support/fixtures';
import { LongDayPipe, nightsLabel } from '../support/words';

@Component({
  selector: 'play-cabin',
  imports: [CurrencyPipe, LongDayPipe, RangePickerComponent],
  templateUrl: './cabin.demo.html',
  styles: `
    :host { display: flex; gap: 24px; }
    dl { display: grid; grid-template-columns: auto auto; gap: 4px 16px; }
    dd { margin: 0; text-align: end; }
  `,
})
export class CabinDemo {
  protected readonly cabin = CABIN;
  protected readonly stay = signal(NO_RANGE);

  protected readonly limits = computed<Limits>(() => {
    const { start, end } = this.stay();
    if (!start || end) return { min: TODAY, blocked: CABIN.taken };
    let earliest = addDays(start, -CABIN.longestStay);
    let latest = addDays(start, CABIN.longestStay);
    for (const day of CABIN.taken) {
      if (day > start && day <= latest) latest = addDays(day, -1);
      if (day < start && day >= earliest) earliest = addDays(day, 1);
    }
    const tooNear = CABIN.shortestStay - 1;
    return {
      min: earliest < TODAY ? TODAY : earliest,
      max: latest,
      blocked: [[addDays(start, -tooNear), addDays(start, tooNear)]],
    };
  });

  protected readonly quote = computed(() => {
    const { start, end } = this.stay();
    if (!start || !end) return null;
    const nights = daysBetween(start, end);
    return { length: nightsLabel(nights), total: nights * CABIN.nightly + CABIN.cleaning };
  });
}
