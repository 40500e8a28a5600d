import { type Day, addDays, addMonths, startOfMonth, weekdayOf } from './day';

export interface Limits {
  min?: Day;
  max?: Day;
  closedWeekdays?: readonly number[];
  /** Single days, or inclusive spans. */
  blocked?: readonly (Day | readonly [Day, Day])[];
}

export type Refusal = 'too-early' | 'too-late' | 'closed' | 'blocked';

export function refusalFor(day: Day, limits: Limits): Refusal | null {
  if (limits.min && day < limits.min) return 'too-early';
  if (limits.max && day > limits.max) return 'too-late';
  if (limits.closedWeekdays?.includes(weekdayOf(day))) return 'closed';
  const blocked = limits.blocked?.some((entry) =>
    typeof entry === 'string' ? entry === day : entry[0] <= day && day <= entry[1],
  );
  return blocked ? 'blocked' : null;
}

export function clampDay(day: Day, { min, max }: Limits): Day {
  if (min && day < min) return min;
  return max && day > max ? max : day;
}

/** Whether any of the month that `day` is in lies between `min` and `max`. */
export function monthInReach(day: Day, { min, max }: Limits): boolean {
  const first = startOfMonth(day);
  const last = addDays(addMonths(first, 1), -1);
  return !(min && last < min) && !(max && first > max);
}
