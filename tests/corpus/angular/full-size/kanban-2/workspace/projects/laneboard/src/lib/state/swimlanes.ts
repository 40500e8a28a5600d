export interface LaneRule<T> {
  /** The lane of a card; the empty string for none. */
  of(card: T): string;
  assign(card: T, lane: string): T;
  /** Lanes that come first and show even when empty. */
  pinned?: readonly string[];
}

export interface Lane<T> {
  key: string;
  cards: T[];
}

/** Pinned lanes, then the others from A to Z, then the cards with no lane. */
export function groupIntoLanes<T>(cards: readonly T[], rule: LaneRule<T>): Lane<T>[] {
  const pinned = rule.pinned ?? [];
  const groups = new Map<string, T[]>(pinned.map((key) => [key, []]));
  for (const card of cards) {
    const key = rule.of(card);
    groups.set(key, [...(groups.get(key) ?? []), card]);
  }
  const rest = [...groups.keys()]
    .filter((key) => !pinned.includes(key))
    .sort((a, b) => Number(a === '') - Number(b === '') || a.localeCompare(b));
  return [...pinned, ...rest].map((key) => ({ key, cards: groups.get(key)! }));
}
