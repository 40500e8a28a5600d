import { Component, computed, signal } from '@angular/core';
import type { Meta, StoryObj } from '@storybook/angular';
import { ChartComponent } from 'ngx-traces';
import { clock, withUnit } from './support/labels';
import { DRIFT, FLAT, PRESSURE, TEMPERATURES } from './support/readings';

const SETS = [
  { name: 'Temperature', series: TEMPERATURES, format: withUnit('°C') },
  { name: 'Pressure', series: PRESSURE, format: withUnit(' hPa') },
  { name: 'Drift', series: DRIFT, format: withUnit(' V') },
  { name: 'Flat', series: FLAT, format: withUnit(' V') },
];

@Component({
  selector: 'demo-axes',
  imports: [ChartComponent],
  template: `
    <select #picker aria-label="Data" (change)="chosen.set(picker.selectedIndex)">
      @for (set of sets; track set.name) {
        <option>{{ set.name }}</option>
      }
    </select>
    <label><input #zero type="checkbox" (change)="fromZero.set(zero.checked)" /> Start at zero</label>
    <label><input #small type="checkbox" (change)="narrow.set(small.checked)" /> Narrow</label>
    <tr-chart
      [label]="current().name"
      [series]="current().series"
      [fromZero]="fromZero()"
      [width]="narrow() ? 320 : 640"
      [formatX]="clock"
      [formatY]="current().format"
    />
  `,
})
class AxesDemo {
  readonly sets = SETS;
  readonly clock = clock;
  readonly chosen = signal(0);
  readonly fromZero = signal(false);
  readonly narrow = signal(false);
  readonly current = computed(() => SETS[this.chosen()]);
}

export default { title: 'Chart/Axes', component: AxesDemo } satisfies Meta;

export const Default: StoryObj = {};
