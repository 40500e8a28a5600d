export interface Picture<Meta = unknown> {
  url: string;
  description: string;
  /** Natural size in pixels. */
  size: readonly [width: number, height: number];
  /** Shown until the picture has loaded. */
  tint?: string;
  meta: Meta;
}

export function aspect({ size: [width, height] }: Picture): number {
  return height > 0 ? width / height : 1;
}

export function clamp(value: number, low: number, high: number): number {
  return value < low ? low : value > high ? high : value;
}
