import { type Puzzle, neighbour } from './puzzle';

export interface Fault {
  rule: 'symmetry' | 'connected' | 'short-word' | 'unchecked';
  squares: number[];
}

export interface HouseStyle {
  shortestWord?: number;
  /** Whether every letter must be in both an across and a down word. */
  fullyChecked?: boolean;
}

function cutOff(puzzle: Puzzle, lights: number[]): number[] {
  const reached = new Set(lights.slice(0, 1));
  for (const square of reached) {
    for (const direction of ['across', 'down'] as const) {
      for (const step of [-1, 1]) {
        const next = neighbour(puzzle, square, direction, step);
        if (next !== null && !puzzle.blocks[next]) reached.add(next);
      }
    }
  }
  return lights.filter((square) => !reached.has(square));
}

export function inspectLayout(puzzle: Puzzle, { shortestWord = 3, fullyChecked = false }: HouseStyle = {}): Fault[] {
  const { blocks, entries } = puzzle;
  const all = blocks.map((_, square) => square);
  const lights = all.filter((square) => !blocks[square]);
  const crossings = (square: number) => entries.filter((entry) => entry.squares.includes(square)).length;
  const short = entries.filter((entry) => entry.squares.length < shortestWord).flatMap((entry) => entry.squares);

  const faults: Fault[] = [
    { rule: 'symmetry', squares: all.filter((square) => blocks[square] && !blocks[blocks.length - 1 - square]) },
    { rule: 'connected', squares: cutOff(puzzle, lights) },
    { rule: 'short-word', squares: [...new Set(short)] },
    { rule: 'unchecked', squares: lights.filter((square) => crossings(square) < (fullyChecked ? 2 : 1)) },
  ];
  return faults.filter((fault) => fault.squares.length > 0);
}
