import { Injectable, inject } from '@angular/core';
import { type Day, dayOf, partsOf, toDate } from './day';
import { DATE_SETTINGS, formatter } from './locale';

/** How days are written in, and read from, a text box. */
@Injectable({ providedIn: 'root', useFactory: () => new IntlDateCodec() })
export abstract class DateCodec {
  abstract readonly placeholder: string;
  abstract read(text: string): Day | null;
  abstract write(day: Day): string;
}

export class IntlDateCodec implements DateCodec {
  private readonly settings = inject(DATE_SETTINGS);
  private readonly numeric = formatter(this.settings.locale, { day: '2-digit', month: '2-digit', year: 'numeric' });
  private readonly layout = this.numeric.formatToParts(0);

  readonly placeholder = this.layout
    .map(({ type, value }) => (type === 'literal' ? value : type[0].repeat(value.length)))
    .join('');

  read(text: string): Day | null {
    const tokens = text.toLowerCase().match(/\d+|\p{L}+/gu) ?? [];
    if (tokens.length !== 3) return null;
    const order =
      /^\d{4}/.test(text.trim())
        ? ['year', 'month', 'day']
        : this.layout.map((part) => part.type as string).filter((type) => type !== 'literal');
    const field = (name: string) => tokens[order.indexOf(name)];
    const year = Number(field('year')) + (field('year').length <= 2 ? 2000 : 0);
    const month = Number(field('month')) || this.monthNamed(field('month'));
    const date = Number(field('day'));
    if (!year || year > 9999 || !month || month > 12 || !date || date > 31) return null;
    const day = dayOf(year, month, date);
    return partsOf(day)[1] === month ? day : null;
  }

  write(day: Day): string {
    return this.numeric.format(toDate(day));
  }

  private monthNamed(word: string): number {
    const long = formatter(this.settings.locale, { month: 'long' });
    const names = Array.from({ length: 12 }, (_, n) => long.format(toDate(dayOf(2001, n + 1, 1))).toLowerCase());
    return word.length < 3 ? 0 : names.findIndex((name) => name.startsWith(word)) + 1;
  }
}
