import { Injectable } from '@angular/core';

const KEY = 'desk-preferences';
const VERSION = 2;

interface Saved {
  version: number;
  desks: Record<string, unknown>;
}

@Injectable({ providedIn: 'root' })
export class Preferences {
  recall(desk: string, count: number): number[] {
    const widths = this.read().desks[desk];
    if (!Array.isArray(widths) || widths.length !== count) return [];
    return widths.every((width) => typeof width === 'number' && width >= 0) ? widths : [];
  }

  note(desk: string, widths: readonly number[] | undefined): void {
    const saved = this.read();
    saved.desks[desk] = widths?.map(Math.round);
    localStorage.setItem(KEY, JSON.stringify(saved));
  }

  private read(): Saved {
    try {
      const saved = JSON.parse(localStorage.getItem(KEY) ?? '');
      if (saved.version === VERSION && saved.desks) return saved;
    } catch {
      // First visit, or something else wrote to the key.
    }
    return { version: VERSION, desks: {} };
  }
}
