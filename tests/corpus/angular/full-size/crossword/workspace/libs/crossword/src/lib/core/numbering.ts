import { type Direction, type Entry, type Layout, type Puzzle, type PuzzleSource, neighbour } from './puzzle';

function runFrom(layout: Layout, start: number, direction: Direction): number[] {
  const previous = neighbour(layout, start, direction, -1);
  if (previous !== null && !layout.blocks[previous]) return [];
  const run: number[] = [];
  for (let at: number | null = start; at !== null && !layout.blocks[at]; at = neighbour(layout, at, direction, 1)) {
    run.push(at);
  }
  return run;
}

/** Numbers the squares that begin a word and deals out the clues in that order. */
export function buildPuzzle(source: PuzzleSource): Puzzle {
  const width = source.rows[0]?.length ?? 0;
  if (source.rows.some((row) => row.length !== width)) throw new Error('Every row must be the same length');
  const solution = [...source.rows.join('').toUpperCase()];
  const layout = { width, height: source.rows.length, blocks: solution.map((letter) => letter === '#') };

  const numbers = new Map<number, number>();
  const found: Record<Direction, Entry[]> = { across: [], down: [] };
  solution.forEach((_, square) => {
    for (const direction of ['across', 'down'] as const) {
      const squares = runFrom(layout, square, direction);
      if (squares.length < 2) continue;
      if (!numbers.has(square)) numbers.set(square, numbers.size + 1);
      const clue = source[direction]?.[found[direction].length] ?? '';
      found[direction].push({ number: numbers.get(square)!, direction, squares, clue });
    }
  });
  return { ...layout, solution, numbers, entries: [...found.across, ...found.down] };
}
