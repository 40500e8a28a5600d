import type { Extent } from '../types';

export interface Scale {
  (value: number): number;
  invert(pixel: number): number;
}

export function linearScale([d0, d1]: Extent, [r0, r1]: Extent): Scale {
  const ratio = (r1 - r0) / (d1 - d0 || 1);
  return Object.assign((value: number) => r0 + (value - d0) * ratio, {
    invert: (pixel: number) => d0 + (pixel - r0) / ratio,
  });
}

export function extentOf(values: readonly number[]): Extent {
  return values.length ? [Math.min(...values), Math.max(...values)] : [0, 1];
}

/** 1, 2 or 5 times a power of ten, giving no more than `count` intervals. */
export function tickStep([low, high]: Extent, count: number): number {
  const rough = (high - low) / Math.max(1, count);
  const power = 10 ** Math.floor(Math.log10(rough));
  return power * ([1, 2, 5].find((multiple) => multiple * power >= rough) ?? 10);
}

export function niceExtent([low, high]: Extent, count: number): Extent {
  if (low === high) return [low - 1, high + 1];
  const step = tickStep([low, high], count);
  return [Math.floor(low / step) * step, Math.ceil(high / step) * step];
}

export function ticks(extent: Extent, count: number): number[] {
  const step = tickStep(extent, count);
  const values: number[] = [];
  for (let index = Math.ceil(extent[0] / step - 1e-9); index * step <= extent[1] + 1e-9; index++) {
    values.push(Number((index * step).toPrecision(12)));
  }
  return values;
}
