import type { Card, Column, Lane, LaneConfig } from './model';

export function laneKey<T>(card: T, config?: LaneConfig<T>): string {
  return config ? String(card[config.field] ?? '') : '';
}

export function groupIntoLanes<T extends Card>(cards: T[], columns: Column[], config?: LaneConfig<T>): Lane<T>[] {
  const pinned = config ? (config.order ?? []) : [''];
  const others = [...new Set(cards.map((card) => laneKey(card, config)))]
    .filter((key) => !pinned.includes(key))
    .sort((a, b) => Number(a === '') - Number(b === '') || a.localeCompare(b));

  return [...pinned, ...others].map((key) => {
    const members = cards.filter((card) => laneKey(card, config) === key);
    const cells = columns.map(({ id }) => [id, members.filter((card) => card.column === id)]);
    return {
      key,
      title: key || (config?.emptyTitle ?? 'Other'),
      count: members.length,
      cells: Object.fromEntries(cells),
    };
  });
}
