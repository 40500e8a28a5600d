import { Component, computed, signal } from '@angular/core';
import { PLOTLINE, type Sample } from '@plotline/angular';
import { tide } from '../data';
import { units } from '../units';

function spellsAbove(samples: Sample[], level: number): { from: number; to: number }[] {
  const spells: { from: number; to: number }[] = [];
  for (const [hour, height] of samples) {
    if (height === null || height < level) continue;
    const latest = spells.at(-1);
    if (latest?.to === hour) latest.to = hour + 1;
    else spells.push({ from: hour, to: hour + 1 });
  }
  return spells;
}

@Component({
  selector: 'sc-flood',
  imports: [PLOTLINE],
  template: `
    <label>
      Causeway height
      <input #slider type="range" min="3" max="5" step="0.1" [value]="level()" (input)="level.set(slider.valueAsNumber)" />
    </label>
    <pl-plot description="Sea level against the causeway" [zoomable]="true" [height]="240">
      <svg:g plAxis="left" [format]="units.metres" />
      <svg:g plLine name="Sea level" [data]="tide" />
      <svg:g [plThreshold]="level()" caption="Causeway" />
    </pl-plot>
    <ol>
      @for (spell of closures(); track spell.from) {
        <li>Closed from {{ units.dayTime(spell.from) }} until {{ units.time(spell.to) }}</li>
      } @empty {
        <li>The causeway stays dry.</li>
      }
    </ol>
  `,
})
export class FloodPage {
  readonly tide = tide;
  readonly units = units;
  readonly level = signal(4.6);
  readonly closures = computed(() => spellsAbove(tide, this.level()));
}
