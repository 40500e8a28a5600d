import { spread } from './move';
import type { PaneRule, Sizes } from './rules';

function neighbours(sizes: Sizes, pane: number): number[] {
  return sizes
    .map((_, index) => index)
    .filter((index) => index !== pane)
    .sort((a, b) => Math.abs(a - pane) - Math.abs(b - pane));
}

export function shut(sizes: Sizes, rules: readonly PaneRule[], pane: number): Sizes {
  const next = [...sizes];
  spread(next, rules, neighbours(sizes, pane), sizes[pane]);
  next[pane] = 0;
  return next;
}

/** Open a pane as near to `wanted` as the others allow. It stays shut if its minimum will not fit. */
export function reopen(sizes: Sizes, rules: readonly PaneRule[], pane: number, wanted: number): Sizes {
  const next = [...sizes];
  next[pane] = -spread(next, rules, neighbours(sizes, pane), -Math.max(wanted, rules[pane].min));
  return next[pane] >= rules[pane].min ? next : sizes;
}
