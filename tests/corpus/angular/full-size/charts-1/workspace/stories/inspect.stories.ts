import { type Meta, type StoryObj, moduleMetadata } from '@storybook/angular';
import { ChartComponent, CursorDirective, LegendComponent, TooltipComponent } from 'ngx-traces';
import { clock, withUnit } from './support/labels';
import { TEMPERATURES } from './support/readings';

const props = { series: TEMPERATURES, clock, degrees: withUnit('°C', 1) };

export default {
  title: 'Chart/Inspect',
  decorators: [moduleMetadata({ imports: [ChartComponent, CursorDirective, LegendComponent, TooltipComponent] })],
} satisfies Meta;

export const Tooltip: StoryObj = {
  render: () => ({
    props,
    template: `
      <tr-chart trCursor #cursor="trCursor" [series]="series" [formatX]="clock" [formatY]="degrees">
        <tr-tooltip [cursor]="cursor">
          @if (cursor.reading(); as reading) {
            <strong>{{ clock(reading.x) }}</strong>
            @for (value of reading.values; track value.series.id) {
              <p [style.color]="value.series.colour">{{ value.series.label }}: {{ degrees(value.y) }}</p>
            }
          }
        </tr-tooltip>
      </tr-chart>
    `,
  }),
};

export const Legend: StoryObj = {
  render: () => ({
    props,
    template: `
      <tr-chart [series]="series" [formatX]="clock" [formatY]="degrees">
        <tr-legend />
      </tr-chart>
      <p>Click a station to hide it. Alt-click to see it alone.</p>
    `,
  }),
};
