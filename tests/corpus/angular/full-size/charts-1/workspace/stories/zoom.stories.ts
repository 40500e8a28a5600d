import { Component } from '@angular/core';
import type { Meta, StoryObj } from '@storybook/angular';
import { ChartComponent, type Extent, ZoomDirective } from 'ngx-traces';
import { dayAndClock, duration, withUnit } from './support/labels';
import { SEA_LEVEL } from './support/readings';

@Component({
  selector: 'demo-zoom',
  imports: [ChartComponent, ZoomDirective],
  template: `
    <tr-chart
      trZoom
      #zoom="trZoom"
      label="Sea level"
      [series]="series"
      [minSpan]="6"
      [formatX]="dayAndClock"
      [formatY]="metres"
    />
    <div role="toolbar">
      <button (click)="zoom.zoom(2)">Zoom in</button>
      <button (click)="zoom.zoom(0.5)">Zoom out</button>
      <button (click)="zoom.show(216, 24)">Last day</button>
      <button [disabled]="!zoom.zoomed()" (click)="zoom.reset()">Reset</button>
    </div>
    <output>{{ caption(zoom.extent()) }}</output>
  `,
})
class ZoomDemo {
  readonly series = SEA_LEVEL;
  readonly dayAndClock = dayAndClock;
  readonly metres = withUnit(' m');

  caption([from, to]: Extent): string {
    return `${dayAndClock(from)} to ${dayAndClock(to)} (${duration(to - from)})`;
  }
}

export default { title: 'Chart/Zoom', component: ZoomDemo } satisfies Meta;

export const Default: StoryObj = {};
