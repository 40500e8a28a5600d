import { bestDeals } from "./deals.js";
import { OrderError } from "./errors.js";

export function makeBill(order, { time = "12:00", tipPercent = 0 } = {}) {
  const deals = bestDeals(order.menu.deals, order.lines, time);
  const gross = order.lines.reduce((sum, line) => sum + line.price, 0);
  const net = deals.reduce((left, deal) => left - deal.saving, gross);
  const tip = Math.round((net * tipPercent) / 100);
  return { lines: order.lines, deals, net, tip, total: net + tip };
}

/** Equal shares that add up exactly. The first payers take the odd pennies. */
export function splitEvenly(bill, ways) {
  if (!Number.isInteger(ways) || ways < 1) {
    throw new OrderError("bad-split", "a bill needs at least one payer");
  }
  const base = Math.floor(bill.total / ways);
  const odd = bill.total - base * ways;
  return Array.from({ length: ways }, (_, index) => base + (index < odd ? 1 : 0));
}
