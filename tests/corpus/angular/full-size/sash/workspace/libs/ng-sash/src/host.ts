import { InjectionToken, type Signal } from '@angular/core';
import type { Direction, Sizes } from './layout/rules';

/** What panes and handles need from their group. */
export interface SashHost {
  readonly direction: Signal<Direction>;
  readonly sizes: Signal<Sizes>;
  sizeOf(name: string): number | undefined;
  boundaryOf(handle: object): number;
  move(boundary: number, delta: number, from?: Sizes): void;
  drag(boundary: number, delta: number, from: Sizes): void;
  toggleBeside(boundary: number): void;
  finish(boundary: number): void;
}

export const SASH_HOST = new InjectionToken<SashHost>('SASH_HOST');
