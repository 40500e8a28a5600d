/** From each price upwards, the step between bids. */
export const DEFAULT_LADDER = Object.freeze([
  { from: 0, step: 2 },
  { from: 50, step: 5 },
  { from: 200, step: 10 },
  { from: 500, step: 25 },
  { from: 2000, step: 100 },
]);

export function incrementAt(price, ladder = DEFAULT_LADDER) {
  return ladder.findLast((rung) => price >= rung.from).step;
}

/** The least that a challenger may offer. `price` is null before the first bid. */
export function minimumBid(price, { opening, ladder }) {
  return price === null ? opening : price + incrementAt(price, ladder);
}
