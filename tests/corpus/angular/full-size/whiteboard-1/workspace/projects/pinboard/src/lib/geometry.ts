export interface Point {
  x: number;
  y: number;
}

export interface Rect extends Point {
  width: number;
  height: number;
}

export interface BoardItem<T = unknown> extends Rect {
  id: string;
  locked?: boolean;
  data: T;
}

export type Axis = 'x' | 'y';

export const SIZE = { x: 'width', y: 'height' } as const;

export function spanning(a: Point, b: Point): Rect {
  return { x: Math.min(a.x, b.x), y: Math.min(a.y, b.y), width: Math.abs(a.x - b.x), height: Math.abs(a.y - b.y) };
}

export function boundsOf(rects: readonly Rect[]): Rect {
  return spanning(
    { x: Math.min(...rects.map((r) => r.x)), y: Math.min(...rects.map((r) => r.y)) },
    { x: Math.max(...rects.map((r) => r.x + r.width)), y: Math.max(...rects.map((r) => r.y + r.height)) },
  );
}

export function touches(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

export function encloses(outer: Rect, inner: Rect): boolean {
  return (
    inner.x >= outer.x &&
    inner.y >= outer.y &&
    inner.x + inner.width <= outer.x + outer.width &&
    inner.y + inner.height <= outer.y + outer.height
  );
}
