import { Injectable } from '@angular/core';
import type { DateCodec, Day } from 'daybreak';

const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];

const SHAPES = [
  /^(?<y>\d{4})-(?<m>\d\d)-(?<d>\d\d)$/,
  /^(?<d>\d\d?)[/.-](?<m>\d\d?)[/.-](?<y>\d\d|\d{4})$/,
  /^(?<d>\d\d?)(?:st|nd|rd|th)? (?<m>[a-z]{3})[a-z]*,? (?<y>\d{4})$/,
];

function lengthOfMonth(year: number, month: number): number {
  if (month === 2) return year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0) ? 29 : 28;
  return [4, 6, 9, 11].includes(month) ? 30 : 31;
}

@Injectable()
export class BritishDates implements DateCodec {
  readonly placeholder = 'dd/mm/yyyy';

  read(text: string): Day | null {
    const tidy = text.trim().toLowerCase().replace(/\s+/g, ' ');
    const found = SHAPES.map((shape) => shape.exec(tidy)?.groups).find(Boolean);
    if (!found) return null;
    const year = found['y'].padStart(4, '20');
    const month = MONTHS.indexOf(found['m']) + 1 || Number(found['m']);
    const date = Number(found['d']);
    if (!(month >= 1 && month <= 12) || date < 1 || date > lengthOfMonth(Number(year), month)) return null;
    return [year, month, date].map((part) => String(part).padStart(2, '0')).join('-');
  }

  write(day: Day): string {
    return day.split('-').reverse().join('/');
  }
}
