import type { Layer, Series, StackMode } from '../types';

function totalsByX(all: readonly Series[]): Map<number, number> {
  const totals = new Map<number, number>();
  for (const { x, y } of all.flatMap((series) => series.points)) {
    totals.set(x, (totals.get(x) ?? 0) + Math.abs(y ?? 0));
  }
  return totals;
}

/** Positive values pile upwards from zero and negative ones downwards. */
export function stack(all: readonly Series[], mode: StackMode): Layer[] {
  const totals = mode === 'percent' ? totalsByX(all) : null;
  const above = new Map<number, number>();
  const below = new Map<number, number>();

  return all.map((series) => ({
    series,
    bands: series.points.map(({ x, y }) => {
      const size = totals ? (100 * (y ?? 0)) / (totals.get(x) || 1) : (y ?? 0);
      const pile = size < 0 ? below : above;
      const base = mode === 'none' ? 0 : (pile.get(x) ?? 0);
      pile.set(x, base + size);
      return { x, y, base, top: base + size };
    }),
  }));
}
