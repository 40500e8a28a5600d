import { accepted, isAmount, refused } from "./outcome.js";

export function tenderBox({ reserve = 0 } = {}) {
  return { reserve, tenders: [] };
}

/** A second envelope from the same bidder replaces the first and joins the back of the queue. */
export function submitTender(box, bidder, amount) {
  if (!isAmount(amount)) return refused(box, "not-an-amount");
  const others = box.tenders.filter((tender) => tender.bidder !== bidder);
  return accepted({ ...box, tenders: [...others, { bidder, amount }] });
}

/** The tenders that reach the reserve, best first. Of two equal ones the earlier is better. */
export function rankTenders({ reserve, tenders }) {
  return tenders
    .filter((tender) => tender.amount >= reserve)
    .sort((a, b) => b.amount - a.amount)
    .map((tender, index) => ({ ...tender, rank: index + 1 }));
}
