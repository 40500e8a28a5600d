import { BookingError } from "./errors.js";
import { addDays, daysBetween } from "./stay.js";

export class CancellationPolicy {
  /** Each tier refunds `percent` of the room price given at least `days` of notice. */
  constructor(tiers) {
    this.tiers = tiers.toSorted((a, b) => b.days - a.days);
  }

  /** Tax always comes back, since nobody stayed. */
  settle(booking, today) {
    const notice = daysBetween(today, booking.stay.from);
    if (notice < 0) throw new BookingError("stay-started", "The stay has already begun");
    const percent = this.tiers.find((tier) => notice >= tier.days)?.percent ?? 0;
    const { total, tax } = booking.quote;
    const fee = Math.round(((total - tax) * (100 - percent)) / 100);
    return { fee, refund: total - fee };
  }

  /** The last day for each tier, for showing to the guest. */
  deadlines(stay) {
    return this.tiers.map(({ days, percent }) => ({ until: addDays(stay.from, -days), percent }));
  }
}
