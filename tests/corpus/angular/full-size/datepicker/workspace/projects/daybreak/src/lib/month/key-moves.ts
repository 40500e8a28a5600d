import { type Day, addDays, addMonths, startOfWeek } from '../core/day';

/** Where a key takes the focus in a date grid, or null for keys that do not move it. */
export function dayAfterKey(from: Day, event: Pick<KeyboardEvent, 'key' | 'shiftKey'>, firstWeekday: number): Day | null {
  const months = event.shiftKey ? 12 : 1;
  switch (event.key) {
    case 'ArrowLeft':
      return addDays(from, -1);
    case 'ArrowRight':
      return addDays(from, 1);
    case 'ArrowUp':
      return addDays(from, -7);
    case 'ArrowDown':
      return addDays(from, 7);
    case 'Home':
      return startOfWeek(from, firstWeekday);
    case 'End':
      return addDays(startOfWeek(from, firstWeekday), 6);
    case 'PageUp':
      return addMonths(from, -months);
    case 'PageDown':
      return addMonths(from, months);
    default:
      return null;
  }
}
