import { Injectable, InjectionToken, inject } from '@angular/core';
import type { Sizes } from './layout/rules';

export const SASH_STORAGE = new InjectionToken<Storage>('SASH_STORAGE', { factory: () => localStorage });

/** Layouts are kept by pane name, so that reordering panes does not mix them up. */
@Injectable({ providedIn: 'root' })
export class LayoutStore {
  private readonly storage = inject(SASH_STORAGE);

  load(key: string, names: readonly string[]): Sizes | null {
    try {
      const saved = JSON.parse(this.storage.getItem(`sash:${key}`) ?? '{}');
      const sizes = names.map((name) => saved[name]);
      return sizes.every((size) => Number.isFinite(size) && size >= 0) ? sizes : null;
    } catch {
      return null;
    }
  }

  save(key: string, names: readonly string[], sizes: Sizes): void {
    const byName = Object.fromEntries(names.map((name, index) => [name, Math.round(sizes[index])]));
    this.storage.setItem(`sash:${key}`, JSON.stringify(byName));
  }

  forget(key: string): void {
    this.storage.removeItem(`sash:${key}`);
  }
}
