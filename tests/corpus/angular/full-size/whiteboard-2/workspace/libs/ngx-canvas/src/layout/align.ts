import { type Box, type Placement, type Shape, boxAround } from '../model';

export type Alignment = 'left' | 'centre' | 'right' | 'top' | 'middle' | 'bottom';

function cornerFor({ x, y, w, h }: Shape, box: Box, alignment: Alignment): { x: number; y: number } {
  switch (alignment) {
    case 'left':
      return { x: box.left, y };
    case 'centre':
      return { x: (box.left + box.right - w) / 2, y };
    case 'right':
      return { x: box.right - w, y };
    case 'top':
      return { x, y: box.top };
    case 'middle':
      return { x, y: (box.top + box.bottom - h) / 2 };
    case 'bottom':
      return { x, y: box.bottom - h };
  }
}

export function alignShapes(shapes: readonly Shape[], alignment: Alignment): Placement {
  const box = boxAround(shapes);
  return Object.fromEntries(shapes.map((shape) => [shape.id, cornerFor(shape, box, alignment)]));
}

export function translateShapes(shapes: readonly Shape[], dx: number, dy: number): Placement {
  return Object.fromEntries(shapes.map(({ id, x, y }) => [id, { x: x + dx, y: y + dy }]));
}
