export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Shape {
  readonly id: string;
  readonly x: number;
  readonly y: number;
  readonly w: number;
  readonly h: number;
  readonly label: string;
  readonly fill: string;
  readonly locked?: boolean;
}

/** New top-left corners, by shape id. */
export type Placement = Record<string, { x: number; y: number }>;

export interface DragUpdate {
  /** Distance from where the drag began, in scene units. */
  dx: number;
  dy: number;
  altKey: boolean;
}

export function boxAround(shapes: readonly Shape[]): Box {
  return shapes.reduce<Box>(
    (box, { x, y, w, h }) => ({
      left: Math.min(box.left, x),
      top: Math.min(box.top, y),
      right: Math.max(box.right, x + w),
      bottom: Math.max(box.bottom, y + h),
    }),
    { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity },
  );
}
