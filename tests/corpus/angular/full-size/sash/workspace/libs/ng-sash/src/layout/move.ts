import { type PaneRule, type Sizes, clamp, isShut, sum } from './rules';

/** Give `amount` to the panes in `order`, or take it if negative. Nearer panes go first. */
export function spread(sizes: number[], rules: readonly PaneRule[], order: number[], amount: number): number {
  let left = amount;
  for (const index of order) {
    if (isShut(sizes[index], rules[index])) continue;
    const next = clamp(sizes[index] + left, rules[index].min, rules[index].max);
    left -= next - sizes[index];
    sizes[index] = next;
  }
  return amount - left;
}

/**
 * Move the boundary that follows pane `boundary`. When a neighbour reaches its limit, the pane
 * beyond it is pushed; the boundary stops when one side has nothing more to give.
 */
export function moveBoundary(sizes: Sizes, rules: readonly PaneRule[], boundary: number, delta: number): Sizes {
  const indices = sizes.map((_, index) => index);
  const before = indices.slice(0, boundary + 1).reverse();
  const after = indices.slice(boundary + 1);
  const [growing, shrinking] = delta > 0 ? [before, after] : [after, before];
  const open = (index: number) => !isShut(sizes[index], rules[index]);

  const room = sum(growing.filter(open).map((index) => rules[index].max - sizes[index]));
  const slack = sum(shrinking.filter(open).map((index) => sizes[index] - rules[index].min));
  const distance = Math.max(0, Math.min(Math.abs(delta), room, slack));

  const next = [...sizes];
  spread(next, rules, growing, distance);
  spread(next, rules, shrinking, -distance);
  return next;
}
