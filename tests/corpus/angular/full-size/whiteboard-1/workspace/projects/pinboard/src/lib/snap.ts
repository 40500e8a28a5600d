import { type Axis, type Rect, SIZE } from './geometry';

export interface Guide {
  axis: Axis;
  at: number;
}

export interface SnapOptions {
  /** Grid pitch, or 0 for none. */
  grid: number;
  /** How near a neighbour's line must be, in board units. */
  reach: number;
}

function linesOf(rect: Rect, axis: Axis): number[] {
  const size = rect[SIZE[axis]];
  return [rect[axis], rect[axis] + size / 2, rect[axis] + size];
}

function nearestLine(rect: Rect, others: readonly Rect[], axis: Axis, reach: number) {
  let best: { at: number; shift: number } | undefined;
  for (const at of others.flatMap((other) => linesOf(other, axis))) {
    for (const own of linesOf(rect, axis)) {
      const shift = at - own;
      if (Math.abs(shift) <= reach && (!best || Math.abs(shift) < Math.abs(best.shift))) best = { at, shift };
    }
  }
  return best;
}

/** Neighbours take priority over the grid, separately on each axis. */
export function snap(rect: Rect, others: readonly Rect[], options: SnapOptions): { rect: Rect; guides: Guide[] } {
  const result = { ...rect };
  const guides: Guide[] = [];
  for (const axis of ['x', 'y'] as const) {
    const line = nearestLine(rect, others, axis, options.reach);
    if (line) {
      result[axis] += line.shift;
      guides.push({ axis, at: line.at });
    } else if (options.grid > 0) {
      result[axis] = Math.round(rect[axis] / options.grid) * options.grid;
    }
  }
  return { rect: result, guides };
}
