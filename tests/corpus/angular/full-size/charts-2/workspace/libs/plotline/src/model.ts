import type { Signal } from '@angular/core';

export interface Range {
  min: number;
  max: number;
}

export type Sample = readonly [x: number, y: number | null];

export type Span = readonly [x: number, low: number, high: number];

/** Anything drawn from data. The plot asks its marks how much room they need. */
export abstract class Mark {
  abstract readonly name: Signal<string>;
  abstract readonly colour: Signal<string>;
  abstract readonly samples: Signal<readonly Sample[]>;
}

export function rangeOf(values: Iterable<number>): Range {
  const range = { min: Infinity, max: -Infinity };
  for (const value of values) {
    range.min = Math.min(range.min, value);
    range.max = Math.max(range.max, value);
  }
  return range.min <= range.max ? range : { min: 0, max: 1 };
}
