import { BookingError } from "./errors.js";
import { daysBetween } from "./stay.js";

const SAVINGS = {
  percent: (offer, quote) => Math.round((quote.room * offer.percent) / 100),
  amount: (offer) => offer.cents,
  "free-night": (offer, quote) => Math.min(...quote.nights.map((night) => night.cents)),
};

function objection(offer, stay, today) {
  if (offer.expires && today > offer.expires) return "offer-expired";
  if (stay.length < (offer.minNights ?? 1)) return "offer-needs-longer-stay";
  if (offer.daysAhead && daysBetween(today, stay.from) < offer.daysAhead) return "offer-needs-more-notice";
  return null;
}

export class Offers {
  #byCode;

  constructor(offers) {
    this.#byCode = new Map(offers.map((offer) => [offer.code.toUpperCase(), offer]));
  }

  /** A new quote with the code taken off. Tax is never discounted. */
  apply(code, quote, stay, today) {
    if (!code) return quote;
    const offer = this.#byCode.get(code.trim().toUpperCase());
    const problem = offer ? objection(offer, stay, today) : "offer-unknown";
    if (problem) throw new BookingError(problem, `The code ${code} cannot be used`);
    const discount = Math.min(quote.room, SAVINGS[offer.kind](offer, quote));
    return { ...quote, offer: offer.code, discount, total: quote.total - discount };
  }
}
