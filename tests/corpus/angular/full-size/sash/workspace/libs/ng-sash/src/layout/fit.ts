import { spread } from './move';
import { type PaneRule, type Sizes, clamp, isShut, sum } from './rules';

/** Make the sizes add up to `space`. Fixed panes change only when the growing ones cannot. */
export function fitToSpace(sizes: Sizes, rules: readonly PaneRule[], space: number): Sizes {
  const next = sizes.map((size, i) => (isShut(size, rules[i]) ? 0 : clamp(size, rules[i].min, rules[i].max)));
  const indices = next.map((_, index) => index);
  let flexible = indices.filter((i) => rules[i].grow > 0 && !isShut(next[i], rules[i]));

  while (flexible.length > 0 && Math.abs(space - sum(next)) > 0.5) {
    const perShare = (space - sum(next)) / sum(flexible.map((i) => rules[i].grow));
    flexible = flexible.filter((i) => {
      const ideal = next[i] + perShare * rules[i].grow;
      next[i] = clamp(ideal, rules[i].min, rules[i].max);
      return next[i] === ideal;
    });
  }

  spread(next, rules, indices.reverse(), space - sum(next));
  return next;
}
