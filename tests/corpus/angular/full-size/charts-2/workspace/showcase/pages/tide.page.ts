import { Component, computed, signal } from '@angular/core';
import { PLOTLINE, type Range } from '@plotline/angular';
import { TIDE_HOURS, tide } from '../data';
import { lengthOfTime, units } from '../units';

const SHORTEST_HOURS = 6;

@Component({
  selector: 'sc-tide',
  imports: [PLOTLINE],
  templateUrl: './tide.page.html',
  host: { '(document:pointerup)': 'held = undefined' },
})
export class TidePage {
  readonly tide = tide;
  readonly units = units;
  held: number | undefined;

  private readonly start = signal(0);
  private readonly hours = signal(TIDE_HOURS);

  readonly period = computed<Range>(() => ({ min: this.start(), max: this.start() + this.hours() }));
  readonly whole = computed(() => this.hours() === TIDE_HOURS);

  readonly caption = computed(() => {
    const { min, max } = this.period();
    return `${units.dayTime(min)} to ${units.dayTime(max)} (${lengthOfTime(max - min)})`;
  });

  rescale(ratio: number, fixed = this.start() + this.hours() / 2): void {
    const share = (fixed - this.start()) / this.hours();
    this.hours.update((hours) => Math.min(TIDE_HOURS, Math.max(SHORTEST_HOURS, hours * ratio)));
    this.beginAt(fixed - share * this.hours());
  }

  slide(under: number): void {
    if (this.held !== undefined) this.beginAt(this.start() + this.held - under);
  }

  lastDay(): void {
    this.hours.set(24);
    this.beginAt(TIDE_HOURS);
  }

  everything(): void {
    this.hours.set(TIDE_HOURS);
    this.beginAt(0);
  }

  private beginAt(hour: number): void {
    this.start.set(Math.max(0, Math.min(hour, TIDE_HOURS - this.hours())));
  }
}
