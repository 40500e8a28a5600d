export type Side = 'top' | 'right' | 'bottom' | 'left';
export type Alignment = 'start' | 'center' | 'end';
export type Placement = `${Side}-${Alignment}`;

export interface Size {
  width: number;
  height: number;
}

export interface Placed {
  x: number;
  y: number;
  side: Side;
}

const OPPOSITE: Record<Side, Side> = { top: 'bottom', bottom: 'top', left: 'right', right: 'left' };
const EDGE_PADDING = 8;

function roomOn(side: Side, anchor: DOMRect, view: Size): number {
  const room = {
    top: anchor.top,
    bottom: view.height - anchor.bottom,
    left: anchor.left,
    right: view.width - anchor.right,
  };
  return room[side] - EDGE_PADDING;
}

function along(start: number, anchorLength: number, length: number, alignment: Alignment, limit: number): number {
  const share = { start: 0, center: 0.5, end: 1 }[alignment];
  const ideal = start + (anchorLength - length) * share;
  return Math.max(EDGE_PADDING, Math.min(ideal, limit - length - EDGE_PADDING));
}

/** Where a panel goes: on the side asked for if it fits, and slid along that side to stay on screen. */
export function place(anchor: DOMRect, panel: Size, view: Size, placement: Placement, gap: number): Placed {
  const [wanted, alignment] = placement.split('-') as [Side, Alignment];
  const vertical = wanted === 'top' || wanted === 'bottom';
  const needed = (vertical ? panel.height : panel.width) + gap;
  const room = roomOn(wanted, anchor, view);
  const side = room < needed && roomOn(OPPOSITE[wanted], anchor, view) > room ? OPPOSITE[wanted] : wanted;

  if (vertical) {
    const x = along(anchor.left, anchor.width, panel.width, alignment, view.width);
    return { side, x, y: side === 'top' ? anchor.top - needed : anchor.bottom + gap };
  }
  const y = along(anchor.top, anchor.height, panel.height, alignment, view.height);
  return { side, y, x: side === 'left' ? anchor.left - needed : anchor.right + gap };
}
