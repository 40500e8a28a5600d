export type Extent = readonly [number, number];

export type StackMode = 'none' | 'sum' | 'percent';

export type Formatter = (value: number) => string;

export interface Point {
  x: number;
  /** `null` leaves a gap in the line. */
  y: number | null;
}

export interface Series {
  id: string;
  label: string;
  colour: string;
  /** In ascending order of x. */
  points: readonly Point[];
}

export interface Band extends Point {
  base: number;
  top: number;
}

export interface Layer {
  series: Series;
  bands: Band[];
}

export interface Reading {
  x: number;
  values: { series: Series; y: number }[];
}
