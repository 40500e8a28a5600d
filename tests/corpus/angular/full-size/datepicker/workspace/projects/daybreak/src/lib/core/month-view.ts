import { type Day, addDays, addMonths, daysBetween, partsOf, startOfMonth, startOfWeek, toDate } from './day';
import { type DateSettings, formatter } from './locale';

export interface DayCell {
  day: Day;
  number: number;
  label: string;
  outside: boolean;
}

export interface MonthView {
  title: string;
  weekdays: { short: string; long: string }[];
  weeks: { number: number; cells: DayCell[] }[];
}

/** A week belongs to the year that its Thursday is in. */
export function isoWeek(day: Day): number {
  const thursday = addDays(startOfWeek(day, 1), 3);
  return Math.floor(daysBetween(`${thursday.slice(0, 4)}-01-01`, thursday) / 7) + 1;
}

export function monthView(anyDay: Day, { locale, firstWeekday }: DateSettings): MonthView {
  const first = startOfMonth(anyDay);
  const following = addMonths(first, 1);
  const spoken = formatter(locale, { dateStyle: 'full' });

  const weeks: MonthView['weeks'] = [];
  for (let start = startOfWeek(first, firstWeekday); start < following; start = addDays(start, 7)) {
    const cells = Array.from({ length: 7 }, (_, offset) => {
      const day = addDays(start, offset);
      return { day, number: partsOf(day)[2], label: spoken.format(toDate(day)), outside: day < first || day >= following };
    });
    weeks.push({ number: isoWeek(cells[3].day), cells });
  }

  const weekdays = weeks[0].cells.map(({ day }) => ({
    short: formatter(locale, { weekday: 'short' }).format(toDate(day)),
    long: formatter(locale, { weekday: 'long' }).format(toDate(day)),
  }));
  return { title: formatter(locale, { month: 'long', year: 'numeric' }).format(toDate(first)), weekdays, weeks };
}
