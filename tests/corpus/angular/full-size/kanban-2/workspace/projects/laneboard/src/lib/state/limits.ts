import type { Card, Column, Load } from '../model';

export type Weigh<T> = (card: T) => number;

export function usage<T extends Card>(cards: readonly T[], column: Column, weigh: Weigh<T>): number {
  return cards.reduce((total, card) => (card.column === column.id ? total + weigh(card) : total), 0);
}

export function loadOf(used: number, column: Column): Load {
  if (column.limit === undefined || used < column.limit) return 'open';
  return used === column.limit ? 'full' : 'over';
}

/** Reordering inside a column is always allowed, however full it is. */
export function admits<T extends Card>(cards: readonly T[], column: Column, card: T, weigh: Weigh<T>): boolean {
  if (!column.strict || card.column === column.id) return true;
  return loadOf(usage(cards, column, weigh) + weigh(card), column) !== 'over';
}
