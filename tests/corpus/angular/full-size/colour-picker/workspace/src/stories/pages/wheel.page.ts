import { Component, computed, signal } from '@angular/core';
import { type HarmonyKind, PickerComponent, SwatchesComponent, formatColour } from 'tinct';
import { BRAND, PAGE_STYLES, known, titleCase } from '../common';

const RADIUS = 70;

function spokes(kind: HarmonyKind, hue: number): number[] {
  const evenly = (count: number) => Array.from({ length: count }, (_, index) => hue + (index * 360) / count);
  switch (kind) {
    case 'complementary':
      return evenly(2);
    case 'triadic':
      return evenly(3);
    case 'square':
      return evenly(4);
    case 'analogous':
      return [hue + 330, hue, hue + 30];
    case 'split':
      return [hue, hue + 180 - 30, hue + 180 + 30];
  }
}

@Component({
  selector: 'page-wheel',
  imports: [PickerComponent, SwatchesComponent],
  templateUrl: './wheel.page.html',
  styles: [
    PAGE_STYLES,
    `svg { border-radius: 50%; background: conic-gradient(red, yellow, lime, cyan, blue, magenta, red); }`,
  ],
})
export class WheelPage {
  readonly kinds: HarmonyKind[] = ['complementary', 'analogous', 'triadic', 'split', 'square'];
  readonly kind = signal<HarmonyKind>('complementary');
  readonly base = signal(known(BRAND));
  readonly titleCase = titleCase;

  readonly pins = computed(() =>
    spokes(this.kind(), this.base().h).map((angle) => ({
      x: RADIUS * Math.sin((angle * Math.PI) / 180),
      y: -RADIUS * Math.cos((angle * Math.PI) / 180),
      fill: formatColour({ ...this.base(), h: angle % 360 }),
    })),
  );

  readonly fills = computed(() => this.pins().map((pin) => pin.fill));

  adopt(css: string): void {
    this.base.set(known(css));
  }
}
