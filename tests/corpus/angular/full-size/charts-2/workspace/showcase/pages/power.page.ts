import { Component, computed, signal } from '@angular/core';
import { PLOTLINE, type Span } from '@plotline/angular';
import { type Channel, battery, generators } from '../data';
import { units } from '../units';

const LAYOUTS = ['Lines', 'Stacked', 'Share'] as const;

function ribbons(sources: Channel[], asShare: boolean) {
  const result = sources.map(({ name, colour }) => ({ name, colour, spans: [] as Span[] }));
  sources[0].samples.forEach(([hour], column) => {
    const outputs = sources.map((source) => source.samples[column][1] ?? 0);
    const gross = outputs.reduce((sum, output) => sum + Math.abs(output), 0);
    let ceiling = 0;
    let floor = 0;
    outputs.forEach((output, row) => {
      const height = asShare && gross ? (output / gross) * 100 : output;
      if (height >= 0) {
        result[row].spans.push([hour, ceiling, ceiling + height]);
        ceiling += height;
      } else {
        result[row].spans.push([hour, floor + height, floor]);
        floor += height;
      }
    });
  });
  return result;
}

@Component({
  selector: 'sc-power',
  imports: [PLOTLINE],
  template: `
    <fieldset>
      <legend>Layout</legend>
      @for (name of layouts; track name) {
        <label><input type="radio" name="layout" [checked]="layout() === name" (change)="layout.set(name)" /> {{ name }}</label>
      }
      <label><input type="checkbox" (change)="storage.set(!storage())" /> Include battery</label>
    </fieldset>
    <pl-plot description="Island power" [includeZero]="true">
      <svg:g plAxis="left" [format]="layout() === 'Share' ? units.percent : units.kilowatts" />
      <svg:g plAxis="bottom" [format]="units.time" />
      @if (layout() === 'Lines') {
        @for (source of sources(); track source.name) {
          <svg:g plLine [name]="source.name" [colour]="source.colour" [data]="source.samples" />
        }
      } @else {
        @for (area of areas(); track area.name) {
          <svg:g plArea [name]="area.name" [colour]="area.colour" [spans]="area.spans" />
        }
      }
    </pl-plot>
  `,
})
export class PowerPage {
  readonly units = units;
  readonly layouts = LAYOUTS;
  readonly layout = signal<(typeof LAYOUTS)[number]>('Stacked');
  readonly storage = signal(false);
  readonly sources = computed(() => (this.storage() ? [...generators, battery] : generators));
  readonly areas = computed(() => ribbons(this.sources(), this.layout() === 'Share'));
}
