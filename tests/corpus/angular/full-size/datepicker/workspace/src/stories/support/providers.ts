import type { Provider } from '@angular/core';
import { DateCodec, provideDateSettings } from 'daybreak';
import { BritishDates } from './british-dates';
import { TODAY } from './fixtures';

export const SHOWCASE_PROVIDERS: Provider[] = [
  provideDateSettings({ today: () => TODAY }),
  { provide: DateCodec, useClass: BritishDates },
];
