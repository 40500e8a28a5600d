import { Component } from '@angular/core';
import type { Meta, StoryObj } from '@storybook/angular';
import { type Series, SparklineComponent } from 'ngx-traces';
import { clock, withUnit } from './support/labels';
import { TEMPERATURES } from './support/readings';

const degrees = withUnit('°C', 1);

function summarise(series: Series) {
  const known = series.points.flatMap(({ x, y }) => (y === null ? [] : [{ x, y }]));
  const warmest = known.reduce((best, point) => (point.y > best.y ? point : best));
  const [previous, latest] = known.slice(-2);
  const change = latest.y - previous.y;
  return {
    series,
    now: degrees(latest.y),
    trend: Math.abs(change) < 0.5 ? 'steady' : change > 0 ? 'rising' : 'falling',
    peak: `${degrees(warmest.y)} at ${clock(warmest.x)}`,
    frost: known.some((point) => point.y <= 0),
    gaps: series.points.length - known.length,
  };
}

@Component({
  selector: 'demo-station-cards',
  imports: [SparklineComponent],
  template: `
    @for (card of cards; track card.series.id) {
      <article>
        <h3>{{ card.series.label }} {{ card.frost ? '❄' : '' }}</h3>
        <p>{{ card.now }}, {{ card.trend }}</p>
        <tr-sparkline [series]="card.series" />
        <p>Peak {{ card.peak }}</p>
        @if (card.gaps) {
          <small>Readings lost: {{ card.gaps }}</small>
        }
      </article>
    }
  `,
  styles: `
    :host {
      display: flex;
      gap: 24px;
    }
  `,
})
class StationCards {
  readonly cards = TEMPERATURES.map(summarise);
}

export default { title: 'Examples/Station cards', component: StationCards } satisfies Meta;

export const Default: StoryObj = {};
