import { clamp } from './picture';

/** A scale about the top left corner, followed by a shift. */
export interface Viewport {
  k: number;
  x: number;
  y: number;
}

export interface Box {
  width: number;
  height: number;
}

export const FITTED: Viewport = { k: 1, x: 0, y: 0 };

/** Shift the content as little as possible so that it still covers the box. */
export function cover({ k, x, y }: Viewport, box: Box): Viewport {
  return {
    k,
    x: clamp(x, box.width * (1 - k), 0),
    y: clamp(y, box.height * (1 - k), 0),
  };
}

/** Change the scale while whatever is at (px, py) stays there. */
export function scaleAbout(view: Viewport, k: number, px: number, py: number): Viewport {
  const ratio = k / view.k;
  return { k, x: px - (px - view.x) * ratio, y: py - (py - view.y) * ratio };
}
