import type { Grouping } from './types';

export function laneOf<T>(card: T, grouping: Grouping<T> | undefined): string | null {
  return grouping ? String(card[grouping.field] ?? '') : null;
}

/** The lanes in display order. Cards with a blank field share the last one. */
export function lanesOf<T>(cards: readonly T[], grouping: Grouping<T>): { key: string; label: string; count: number }[] {
  const keys = cards.map((card) => laneOf(card, grouping)!);
  const named = keys.filter(Boolean).sort((a, b) => a.localeCompare(b));
  const ordered = new Set([...(grouping.order ?? []), ...named, ...keys]);
  return [...ordered].map((key) => ({
    key,
    label: key || (grouping.emptyLabel ?? 'Other'),
    count: keys.filter((other) => other === key).length,
  }));
}
