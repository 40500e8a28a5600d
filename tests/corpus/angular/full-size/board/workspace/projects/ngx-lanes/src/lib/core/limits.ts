import type { Card, Column, Load } from './model';

export function loadOf(column: Column, cards: Card[]): Load | null {
  if (column.limit === undefined) return null;
  const count = cards.filter((card) => card.column === column.id).length;
  if (count > column.limit) return 'over';
  return count === column.limit ? 'full' : 'open';
}

/** A card may always move within its own column. */
export function hasRoom(column: Column, cards: Card[], card: Card): boolean {
  const load = loadOf(column, cards);
  return card.column === column.id || load === null || load === 'open';
}
