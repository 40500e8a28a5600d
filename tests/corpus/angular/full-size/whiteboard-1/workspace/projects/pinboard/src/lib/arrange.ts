import { type Axis, type Rect, SIZE, boundsOf } from './geometry';

const EDGES = {
  left: ['x', 0],
  centre: ['x', 0.5],
  right: ['x', 1],
  top: ['y', 0],
  middle: ['y', 0.5],
  bottom: ['y', 1],
} as const;

export type Edge = keyof typeof EDGES;

export function align<R extends Rect>(rects: readonly R[], edge: Edge): R[] {
  const [axis, fraction] = EDGES[edge];
  const bounds = boundsOf(rects);
  return rects.map((rect) => ({ ...rect, [axis]: bounds[axis] + (bounds[SIZE[axis]] - rect[SIZE[axis]]) * fraction }));
}

/** Equal gaps between neighbours, within the room that they take up now. */
export function distribute<R extends Rect>(rects: readonly R[], axis: Axis): R[] {
  if (rects.length < 3) return [...rects];
  const size = SIZE[axis];
  const bounds = boundsOf(rects);
  const gap = (bounds[size] - rects.reduce((sum, rect) => sum + rect[size], 0)) / (rects.length - 1);
  let cursor = bounds[axis];
  return [...rects]
    .sort((a, b) => a[axis] - b[axis])
    .map((rect) => {
      const placed = { ...rect, [axis]: cursor };
      cursor += rect[size] + gap;
      return placed;
    });
}
