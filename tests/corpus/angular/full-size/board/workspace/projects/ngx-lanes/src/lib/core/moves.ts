import { laneKey } from './lanes';
import type { Card, LaneConfig, Slot } from './model';

export function slotOf<T extends Card>(cards: T[], card: T, config?: LaneConfig<T>): Slot {
  const lane = laneKey(card, config);
  const cell = cards.filter((other) => other.column === card.column && laneKey(other, config) === lane);
  return { column: card.column, lane, index: cell.findIndex((other) => other.id === card.id) };
}

export function sameSlot(a: Slot, b: Slot): boolean {
  return a.column === b.column && a.lane === b.lane && a.index === b.index;
}

/** A new array with the card at `to`. The index counts the cell's other cards. */
export function applyMove<T extends Card>(cards: T[], card: T, to: Slot, config?: LaneConfig<T>): T[] {
  const rest = cards.filter((other) => other.id !== card.id);
  const cell = rest.filter((other) => other.column === to.column && laneKey(other, config) === to.lane);
  const moved: T = { ...card, column: to.column, ...(config && { [config.field]: to.lane || undefined }) };
  const successor = cell[to.index];
  return rest.toSpliced(successor ? rest.indexOf(successor) : rest.length, 0, moved);
}
