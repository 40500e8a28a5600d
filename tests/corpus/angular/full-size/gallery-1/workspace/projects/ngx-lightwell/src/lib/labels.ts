import { InjectionToken } from '@angular/core';

export interface LightwellLabels {
  dialog: string;
  close: string;
  previous: string;
  next: string;
  play: string;
  pause: string;
  position: (current: number, total: number) => string;
}

export const LIGHTWELL_LABELS = new InjectionToken<LightwellLabels>('LIGHTWELL_LABELS', {
  factory: () => ({
    dialog: 'Photo viewer',
    close: 'Close',
    previous: 'Previous photo',
    next: 'Next photo',
    play: 'Start slideshow',
    pause: 'Pause slideshow',
    position: (current, total) => `${current} of ${total}`,
  }),
});
