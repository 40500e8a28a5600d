import { OrderError } from "../packages/tabkit/src/index.js";

function afterDeals(bill, line) {
  const deal = bill.deals.find((applied) => applied.lines.includes(line));
  if (!deal) return line.price;
  const listed = deal.lines.reduce((sum, member) => sum + member.item.price, 0);
  return line.price - (deal.saving * line.item.price) / listed;
}

export function bySeat(bill) {
  const seats = [...new Set(bill.lines.map((line) => line.seat))].filter((seat) => seat !== null);
  if (seats.length === 0) throw new OrderError("input", "nothing has been ordered for a seat");

  const owed = new Map(seats.sort((a, b) => a - b).map((seat) => [seat, 0]));
  for (const line of bill.lines) {
    const payers = line.seat === null ? seats : [line.seat];
    for (const seat of payers) owed.set(seat, owed.get(seat) + afterDeals(bill, line) / payers.length);
  }

  // Round the running total rather than each share, so that they add up.
  let exact = 0;
  let charged = 0;
  return [...owed].map(([seat, amount]) => {
    exact += (amount * bill.total) / bill.net;
    const pence = Math.round(exact) - charged;
    charged += pence;
    return { seat, pence };
  });
}
