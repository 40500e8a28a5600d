import { OrderError } from "./errors.js";

const STERLING = [2000, 1000, 500, 200, 100, 50, 20, 10, 5, 2, 1];

export function changeFor(total, tendered, denominations = STERLING) {
  if (!(tendered >= total)) throw new OrderError("short", "that does not cover the bill");
  const pieces = [];
  let left = tendered - total;
  for (const value of denominations) {
    const count = Math.floor(left / value);
    if (count > 0) pieces.push({ value, count });
    left -= count * value;
  }
  return { amount: tendered - total, pieces };
}

/** Amounts that a customer is likely to hand over, for quick buttons. */
export function likelyTenders(total) {
  const rounded = [100, 500, 1000, 2000].map((step) => Math.ceil(total / step) * step);
  return [...new Set([total, ...rounded])];
}
