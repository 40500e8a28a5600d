import { Pipe, type PipeTransform } from '@angular/core';
import { type Day, daysBetween, toDate } from 'daybreak';
import { TODAY } from './fixtures';

const LONG = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' });
const RELATIVE = new Intl.RelativeTimeFormat('en-GB', { numeric: 'auto' });

@Pipe({ name: 'longDay' })
export class LongDayPipe implements PipeTransform {
  transform(day: Day | null, otherwise = 'Nothing chosen'): string {
    return day ? LONG.format(toDate(day)) : otherwise;
  }
}

export function fromToday(day: Day): string {
  const days = daysBetween(TODAY, day);
  if (Math.abs(days) < 14) return RELATIVE.format(days, 'day');
  if (Math.abs(days) < 70) return RELATIVE.format(Math.round(days / 7), 'week');
  return RELATIVE.format(Math.round(days / 30.4), 'month');
}

export function nightsLabel(nights: number): string {
  return `${nights} night${nights === 1 ? '' : 's'}`;
}
