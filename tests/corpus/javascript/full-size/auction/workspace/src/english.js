import { incrementAt, minimumBid } from "./increments.js";
import { accepted, isAmount, refused } from "./outcome.js";

export function openLot({ opening, reserve = 0, ladder }) {
  return { terms: { opening, reserve, ladder }, bids: [] };
}

function bestOfEach(bids) {
  const best = new Map();
  bids.forEach((bid, order) => best.set(bid.bidder, { ...bid, order }));
  return [...best.values()].sort((a, b) => b.ceiling - a.ceiling || a.order - b.order);
}

/**
 * Bidders name a ceiling, and the house bids for them: one step over the runner-up,
 * or up to the reserve, and never past the ceiling.
 */
export function standing({ terms, bids }) {
  const [leader, runnerUp] = bestOfEach(bids);
  if (!leader) return { leader: null, price: null, reserveMet: false, minimum: minimumBid(null, terms) };
  const pushedTo = runnerUp ? runnerUp.ceiling + incrementAt(runnerUp.ceiling, terms.ladder) : terms.opening;
  const reserveMet = leader.ceiling >= terms.reserve;
  const price = Math.min(leader.ceiling, Math.max(pushedTo, reserveMet ? terms.reserve : 0));
  return { leader: leader.bidder, ceiling: leader.ceiling, price, reserveMet, minimum: minimumBid(price, terms) };
}

export function placeBid(lot, bidder, ceiling) {
  if (!isAmount(ceiling)) return refused(lot, "not-an-amount");
  const now = standing(lot);
  const minimum = now.leader === bidder ? now.ceiling + 1 : now.minimum;
  if (ceiling < minimum) return refused(lot, "too-low", { minimum });
  return accepted({ ...lot, bids: [...lot.bids, { bidder, ceiling }] });
}

export function retractBid(lot, bidder) {
  return refused(lot, "unsupported", { bidder });
}
