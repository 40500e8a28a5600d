import { InjectionToken, type Provider } from '@angular/core';
import { type Day, dayOf } from './day';

export interface DateSettings {
  locale: string;
  /** 0 is Sunday. */
  firstWeekday: number;
  today: () => Day;
}

const DEFAULTS: DateSettings = {
  locale: 'en-GB',
  firstWeekday: 1,
  today: () => {
    const now = new Date();
    return dayOf(now.getFullYear(), now.getMonth() + 1, now.getDate());
  },
};

export const DATE_SETTINGS = new InjectionToken<DateSettings>('DATE_SETTINGS', { factory: () => DEFAULTS });

export function provideDateSettings(settings: Partial<DateSettings>): Provider {
  return { provide: DATE_SETTINGS, useValue: { ...DEFAULTS, ...settings } };
}

export function formatter(locale: string, options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  return new Intl.DateTimeFormat(locale, { ...options, timeZone: 'UTC' });
}
