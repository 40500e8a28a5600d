import { type Hsva, fromHsl, toHsl } from './space';

export type HarmonyKind = 'complementary' | 'analogous' | 'triadic' | 'split' | 'square';

const TURNS: Record<HarmonyKind, number[]> = {
  complementary: [0, 180],
  analogous: [-30, 0, 30],
  triadic: [0, 120, 240],
  split: [0, 150, 210],
  square: [0, 90, 180, 270],
};

export const HARMONY_KINDS = Object.keys(TURNS) as HarmonyKind[];

export function rotate(colour: Hsva, degrees: number): Hsva {
  return { ...colour, h: (((colour.h + degrees) % 360) + 360) % 360 };
}

/** Colours that go with `base`, which is among them. */
export function harmony(base: Hsva, kind: HarmonyKind): Hsva[] {
  return TURNS[kind].map((degrees) => rotate(base, degrees));
}

/** The same hue from light to dark. */
export function shades(base: Hsva, count = 9): Hsva[] {
  const { h, s } = toHsl(base);
  return Array.from({ length: count }, (_, index) => fromHsl(h, s, 1 - (index + 1) / (count + 1), base.a));
}
