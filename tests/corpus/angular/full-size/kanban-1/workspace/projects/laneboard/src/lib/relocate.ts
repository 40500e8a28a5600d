import { laneOf } from './lanes';
import type { Card, Grouping, Slot } from './types';

export function cell<T extends Card>(cards: readonly T[], column: string, lane: string | null, grouping?: Grouping<T>): T[] {
  return cards.filter((card) => card.column === column && laneOf(card, grouping) === lane);
}

export function slotOf<T extends Card>(cards: readonly T[], card: T, grouping?: Grouping<T>): Slot {
  const lane = laneOf(card, grouping);
  return { column: card.column, lane, index: cell(cards, card.column, lane, grouping).indexOf(card) };
}

/** A new array with the card in its new place, or the same array if it is there already. */
export function relocate<T extends Card>(cards: readonly T[], card: T, to: Slot, grouping?: Grouping<T>): readonly T[] {
  const rest = cards.filter((other) => other !== card);
  const neighbours = cell(rest, to.column, to.lane, grouping);
  const index = Math.min(Math.max(to.index, 0), neighbours.length);
  const from = slotOf(cards, card, grouping);
  if (from.column === to.column && from.lane === to.lane && from.index === index) return cards;

  const moved = { ...card, column: to.column, ...(grouping && { [grouping.field]: to.lane }) };
  rest.splice(index < neighbours.length ? rest.indexOf(neighbours[index]) : rest.length, 0, moved);
  return rest;
}
