import type { Mark } from '../model';

export interface ProbeRow {
  name: string;
  colour: string;
  value: number;
}

function positions(marks: readonly Mark[]): number[] {
  return marks.flatMap((mark) => mark.samples().map(([x]) => x));
}

export function closest(marks: readonly Mark[], target: number): number | undefined {
  let best: number | undefined;
  for (const x of positions(marks)) {
    if (best === undefined || Math.abs(x - target) < Math.abs(best - target)) best = x;
  }
  return best;
}

export function neighbour(marks: readonly Mark[], from: number, direction: 1 | -1): number {
  const beyond = positions(marks).filter((x) => (x - from) * direction > 0);
  if (beyond.length === 0) return from;
  return direction > 0 ? Math.min(...beyond) : Math.max(...beyond);
}

/** Rows in the order in which the lines lie on the screen. */
export function valuesAt(marks: readonly Mark[], at: number): ProbeRow[] {
  const rows: ProbeRow[] = [];
  for (const mark of marks) {
    const value = mark.samples().find(([x]) => x === at)?.[1];
    if (typeof value === 'number') rows.push({ name: mark.name(), colour: mark.colour(), value });
  }
  return rows.sort((a, b) => b.value - a.value);
}
