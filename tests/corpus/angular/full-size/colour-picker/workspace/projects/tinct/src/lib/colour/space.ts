/** Hue in degrees; the rest from 0 to 1. Kept as HSV so that greys remember their hue. */
export interface Hsva {
  h: number;
  s: number;
  v: number;
  a: number;
}

export type Rgb = [red: number, green: number, blue: number];

export const clamp = (value: number, low = 0, high = 1) => Math.min(high, Math.max(low, value));

export function toRgb({ h, s, v }: Hsva): Rgb {
  const channel = (offset: number) => {
    const k = (offset + h / 60) % 6;
    return Math.round(255 * (v - v * s * clamp(Math.min(k, 4 - k))));
  };
  return [channel(5), channel(3), channel(1)];
}

export function fromRgb([red, green, blue]: Rgb, a = 1): Hsva {
  const top = Math.max(red, green, blue);
  const range = top - Math.min(red, green, blue);
  let sector = 0;
  if (range > 0) {
    if (top === red) sector = (green - blue) / range;
    else if (top === green) sector = 2 + (blue - red) / range;
    else sector = 4 + (red - green) / range;
  }
  return { h: (sector * 60 + 360) % 360, s: top && range / top, v: top / 255, a };
}

export function toHsl({ h, s, v }: Hsva) {
  const l = v * (1 - s / 2);
  return { h, s: l === 0 || l === 1 ? 0 : (v - l) / Math.min(l, 1 - l), l };
}

export function fromHsl(h: number, s: number, l: number, a = 1): Hsva {
  const v = l + s * Math.min(l, 1 - l);
  return { h: ((h % 360) + 360) % 360, s: v && 2 * (1 - l / v), v, a };
}
