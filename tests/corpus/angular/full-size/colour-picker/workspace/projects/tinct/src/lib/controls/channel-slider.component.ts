import { ChangeDetectionStrategy, Component, computed, input, model } from '@angular/core';
import { formatColour } from '../colour/notation';
import type { Hsva } from '../colour/space';

const CHANNELS = {
  h: { label: 'Hue', max: 359, step: 1 },
  a: { label: 'Opacity', max: 1, step: 0.01 },
};

@Component({
  selector: 'tn-channel-slider',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <input
      #range
      type="range"
      [attr.aria-label]="spec().label"
      [max]="spec().max"
      [step]="spec().step"
      [value]="colour()[channel()]"
      [style.background]="track()"
      (input)="slide(range.valueAsNumber)"
    />
  `,
  styles: `
    input {
      appearance: none;
      width: 100%;
      height: 12px;
      border-radius: 6px;
    }
  `,
})
export class ChannelSliderComponent {
  readonly colour = model.required<Hsva>();
  readonly channel = input<keyof typeof CHANNELS>('h');

  protected readonly spec = computed(() => CHANNELS[this.channel()]);
  protected readonly track = computed(() =>
    this.channel() === 'h'
      ? 'linear-gradient(90deg, red, yellow, lime, cyan, blue, magenta, red)'
      : `linear-gradient(90deg, transparent, ${formatColour({ ...this.colour(), a: 1 })})`,
  );

  protected slide(value: number): void {
    this.colour.update((colour) => ({ ...colour, [this.channel()]: value }));
  }
}
