import { type Hsva, type Rgb, toRgb } from './space';

export type Grade = 'AAA' | 'AA' | 'Fail';

function luminance(rgb: Rgb): number {
  const [red, green, blue] = rgb.map((byte) => {
    const level = byte / 255;
    return level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The WCAG 2 ratio. See-through text is blended onto the background first. */
export function contrastRatio(text: Hsva, background: Hsva): number {
  const behind = toRgb(background);
  const seen = toRgb(text).map((byte, index) => byte * text.a + behind[index] * (1 - text.a)) as Rgb;
  const [one, other] = [luminance(seen) + 0.05, luminance(behind) + 0.05];
  return Math.max(one, other) / Math.min(one, other);
}

export function gradeOf(ratio: number, large = false): Grade {
  if (ratio >= (large ? 4.5 : 7)) return 'AAA';
  return ratio >= (large ? 3 : 4.5) ? 'AA' : 'Fail';
}

/** The closest brightness of `text` that earns AA, if there is one. */
export function nearestReadable(text: Hsva, background: Hsva, large = false): Hsva | null {
  for (let step = 0; step <= 100; step++) {
    for (const v of [text.v - step / 100, text.v + step / 100]) {
      if (v >= 0 && v <= 1 && gradeOf(contrastRatio({ ...text, v }, background), large) !== 'Fail') return { ...text, v };
    }
  }
  return null;
}
