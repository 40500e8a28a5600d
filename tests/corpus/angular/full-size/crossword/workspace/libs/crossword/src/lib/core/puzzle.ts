export type Direction = 'across' | 'down';

/** Squares are addressed by index, row after row. */
export interface Layout {
  width: number;
  height: number;
  blocks: readonly boolean[];
}

export interface Entry {
  number: number;
  direction: Direction;
  squares: readonly number[];
  clue: string;
}

export interface Puzzle extends Layout {
  solution: readonly string[];
  numbers: ReadonlyMap<number, number>;
  entries: readonly Entry[];
}

export interface PuzzleSource {
  /** One string for each row, with # for a block. */
  rows: readonly string[];
  across?: readonly string[];
  down?: readonly string[];
}

export type Mark = 'wrong' | 'right' | 'revealed';

/** The square next to `square`, or null over the edge. */
export function neighbour({ width, height }: Layout, square: number, direction: Direction, step: number): number | null {
  const x = (square % width) + (direction === 'across' ? step : 0);
  const y = Math.floor(square / width) + (direction === 'down' ? step : 0);
  return x < 0 || y < 0 || x >= width || y >= height ? null : y * width + x;
}
