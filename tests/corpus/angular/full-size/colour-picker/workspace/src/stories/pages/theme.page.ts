import { Component, computed, signal } from '@angular/core';
import { PickerComponent, SwatchesComponent, formatColour, harmony, shades } from 'tinct';
import { BRAND, PAGE_STYLES, known } from '../common';

const ROLES = ['primary', 'secondary', 'accent'];

@Component({
  selector: 'page-theme',
  imports: [PickerComponent, SwatchesComponent],
  styles: [PAGE_STYLES, `pre { max-height: 200px; overflow: auto; padding: 12px; background: #f6f6f6; }`],
  template: `
    <tn-picker [(colour)]="seed" />
    @for (ramp of ramps(); track ramp.role) {
      <tn-swatches [label]="ramp.role" [colours]="ramp.steps" (picked)="copy($event)" />
    }
    <pre>{{ stylesheet() }}</pre>
    <button (click)="copy(stylesheet())">{{ copied() ? 'Copied' : 'Copy CSS' }}</button>
  `,
})
export class ThemePage {
  readonly seed = signal(known(BRAND));
  readonly copied = signal(false);

  readonly ramps = computed(() =>
    harmony(this.seed(), 'split').map((colour, index) => ({
      role: ROLES[index],
      steps: shades(colour).map((shade) => formatColour(shade)),
    })),
  );

  readonly stylesheet = computed(() => {
    const lines = this.ramps().flatMap(({ role, steps }) => steps.map((css, index) => `  --${role}-${index + 1}00: ${css};`));
    return [':root {', ...lines, '}'].join('\n');
  });

  async copy(text: string): Promise<void> {
    await navigator.clipboard.writeText(text);
    this.copied.set(true);
    setTimeout(() => this.copied.set(false), 1500);
  }
}
