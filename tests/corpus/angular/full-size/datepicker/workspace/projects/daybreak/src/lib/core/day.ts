/** A calendar day written YYYY-MM-DD. */
export type Day = string;

const MS_PER_DAY = 86_400_000;

export function toDate(day: Day): Date {
  return new Date(`${day}T00:00:00Z`);
}

/** Out-of-range months and dates roll over, as they do for `Date`. */
export function dayOf(year: number, month: number, date: number): Day {
  return new Date(Date.UTC(year, month - 1, date)).toISOString().slice(0, 10);
}

export function partsOf(day: Day): [year: number, month: number, date: number] {
  const [year, month, date] = day.split('-').map(Number);
  return [year, month, date];
}

/** 0 is Sunday. */
export function weekdayOf(day: Day): number {
  return toDate(day).getUTCDay();
}

export function addDays(day: Day, count: number): Day {
  const [year, month, date] = partsOf(day);
  return dayOf(year, month, date + count);
}

/** The 31st becomes the last day of a shorter month. */
export function addMonths(day: Day, count: number): Day {
  const [year, month, date] = partsOf(day);
  const same = dayOf(year, month + count, date);
  const last = dayOf(year, month + count + 1, 0);
  return same < last ? same : last;
}

export function daysBetween(from: Day, to: Day): number {
  return (toDate(to).getTime() - toDate(from).getTime()) / MS_PER_DAY;
}

export function startOfMonth(day: Day): Day {
  return `${day.slice(0, 8)}01`;
}

export function startOfWeek(day: Day, firstWeekday: number): Day {
  return addDays(day, -((weekdayOf(day) - firstWeekday + 7) % 7));
}
