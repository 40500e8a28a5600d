export type MenuSide = 'top' | 'bottom' | 'left' | 'right';
export type MenuAlign = 'start' | 'center' | 'end';

export interface Point {
  left: number;
  top: number;
}

export interface AnchorOptions {
  side: MenuSide;
  align: MenuAlign;
  offset: number;
}

function aligned(from: number, to: number, size: number, align: MenuAlign): number {
  switch (align) {
    case 'start':
      return from;
    case 'end':
      return to - size;
    default:
      return (from + to - size) / 2;
  }
}

/** Viewport coordinates for a panel that sits against a target. */
export function anchorTo(target: DOMRect, panel: DOMRect, { side, align, offset }: AnchorOptions): Point {
  const left = aligned(target.left, target.right, panel.width, align);
  const top = aligned(target.top, target.bottom, panel.height, align);
  switch (side) {
    case 'top':
      return { left, top: target.top - offset - panel.height };
    case 'bottom':
      return { left, top: target.bottom + offset };
    case 'left':
      return { top, left: target.left - offset - panel.width };
    case 'right':
      return { top, left: target.right + offset };
  }
}
