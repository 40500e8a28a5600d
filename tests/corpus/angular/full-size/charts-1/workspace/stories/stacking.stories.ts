import { Component, computed, signal } from '@angular/core';
import type { Meta, StoryObj } from '@storybook/angular';
import { ChartComponent, type StackMode } from 'ngx-traces';
import { clock, withUnit } from './support/labels';
import { POWER } from './support/readings';

@Component({
  selector: 'demo-stacking',
  imports: [ChartComponent],
  template: `
    <fieldset>
      <legend>Layout</legend>
      @for (option of options; track option.mode) {
        <label>
          <input type="radio" name="layout" [checked]="mode() === option.mode" (change)="mode.set(option.mode)" />
          {{ option.label }}
        </label>
      }
    </fieldset>
    <label><input #battery type="checkbox" (change)="withBattery.set(battery.checked)" /> Include battery</label>
    <tr-chart label="Island power" [series]="series()" [stacking]="mode()" [formatX]="clock" [formatY]="format()" />
    <p>Most energy came from {{ leader() }}.</p>
  `,
})
class StackingDemo {
  readonly options: { mode: StackMode; label: string }[] = [
    { mode: 'none', label: 'Lines' },
    { mode: 'sum', label: 'Stacked' },
    { mode: 'percent', label: 'Share' },
  ];
  readonly clock = clock;
  readonly mode = signal<StackMode>('sum');
  readonly withBattery = signal(false);
  readonly series = computed(() => POWER.filter((series) => this.withBattery() || series.id !== 'battery'));
  readonly format = computed(() => withUnit(this.mode() === 'percent' ? '%' : ' kW'));

  readonly leader = computed(() => {
    const totals = this.series().map(({ label, points }) => ({
      label,
      total: points.reduce((sum, point) => sum + (point.y ?? 0), 0),
    }));
    return totals.sort((a, b) => b.total - a.total)[0].label.toLowerCase();
  });
}

export default { title: 'Chart/Stacking', component: StackingDemo } satisfies Meta;

export const Default: StoryObj = {};
