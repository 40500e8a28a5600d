import { accepted, isAmount, refused } from "./outcome.js";

/** The price starts at `start` and loses `drop` every `every` seconds until it reaches `floor`. */
export function fallingLot({ start, floor, drop, every, stock, opensAt = 0 }) {
  return { terms: { start, floor, drop, every, opensAt }, stock, sales: [] };
}

export function priceAt({ terms, stock, sales }, now) {
  if (stock === 0 && sales.length > 0) return sales.at(-1).price;
  const drops = Math.floor(Math.max(0, now - terms.opensAt) / terms.every);
  return Math.max(terms.floor, terms.start - drops * terms.drop);
}

/** Seconds until the price next falls; null if it never will. */
export function nextDropIn(lot, now) {
  const { floor, every, opensAt } = lot.terms;
  if (lot.stock === 0 || priceAt(lot, now) === floor) return null;
  return every - ((now - opensAt) % every);
}

/** Asking for more than is left buys what is left. */
export function buyAtCurrentPrice(lot, buyer, wanted, now) {
  if (!isAmount(wanted)) return refused(lot, "not-an-amount");
  if (lot.stock === 0) return refused(lot, "sold-out");
  const quantity = Math.min(wanted, lot.stock);
  const price = priceAt(lot, now);
  const sale = { buyer, quantity, price, total: quantity * price };
  return accepted({ ...lot, stock: lot.stock - quantity, sales: [...lot.sales, sale] });
}
