import { InjectionToken, type Provider } from '@angular/core';

export interface PwLabels {
  empty: string;
  busy: string;
  remove: (label: string) => string;
  available: (count: number) => string;
}

const ENGLISH: PwLabels = {
  empty: 'No matches',
  busy: 'Loading…',
  remove: (label) => `Remove ${label}`,
  available: (count) => (count === 1 ? '1 option' : `${count} options`),
};

export const PW_LABELS = new InjectionToken<PwLabels>('PW_LABELS', { factory: () => ENGLISH });

export function providePickwiseLabels(labels: Partial<PwLabels>): Provider {
  return { provide: PW_LABELS, useValue: { ...ENGLISH, ...labels } };
}
