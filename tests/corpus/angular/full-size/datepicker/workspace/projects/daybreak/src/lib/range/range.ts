import type { Day } from '../core/day';

export interface DayRange {
  start: Day | null;
  end: Day | null;
}

export const NO_RANGE: DayRange = { start: null, end: null };

/** The first pick starts a range and the second ends it, whichever of them is earlier. */
export function extendRange({ start, end }: DayRange, day: Day): DayRange {
  if (start === null || end !== null) return { start: day, end: null };
  return day < start ? { start: day, end: start } : { start, end: day };
}

export function placeInRange(range: DayRange, day: Day, pointer: Day | null): string | null {
  if (day === range.start) return 'start';
  if (day === range.end) return 'end';
  const settled = range.end !== null;
  const { start, end } = !settled && pointer ? extendRange(range, pointer) : range;
  if (start === null || end === null || day < start || day > end) return null;
  return settled ? 'inside' : 'preview';
}
