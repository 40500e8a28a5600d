import type { Column, Slot } from './types';

/** The slot that an arrow key leads to; null at the edge of the board or for any other key. */
export function slotAfterKey(key: string, from: Slot, columns: readonly Column[]): Slot | null {
  switch (key) {
    case 'ArrowUp':
      return from.index > 0 ? { ...from, index: from.index - 1 } : null;
    case 'ArrowDown':
      return { ...from, index: from.index + 1 };
    case 'ArrowLeft':
    case 'ArrowRight': {
      const here = columns.findIndex((column) => column.id === from.column);
      const there = columns[here + (key === 'ArrowLeft' ? -1 : 1)];
      return there ? { ...from, column: there.id } : null;
    }
    default:
      return null;
  }
}
