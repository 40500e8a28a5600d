import { BookingError } from "./errors.js";
import { lookUp } from "./rooms.js";

const within = (date, { from, to }) => from <= date && date <= to;

export class Inventory {
  /** Closures and minimum stays are inclusive date ranges; a closure may name one room type. */
  constructor(types, ledger, { closures = [], minimumStays = [] } = {}) {
    this.types = types;
    this.ledger = ledger;
    this.closures = closures;
    this.minimumStays = minimumStays;
  }

  freeOn(typeId, night) {
    const taken = this.ledger.live.filter((booking) => booking.room === typeId && booking.stay.covers(night));
    return lookUp(this.types, typeId).units - taken.length;
  }

  /** A stay can be sold only as many times as its fullest night allows. */
  check(typeId, stay) {
    const closures = this.closures.filter((closure) => !closure.room || closure.room === typeId);
    if (stay.nights.some((night) => closures.some((closure) => within(night, closure)))) {
      return { ok: false, left: 0, reason: "closed" };
    }
    const left = Math.min(...stay.nights.map((night) => this.freeOn(typeId, night)));
    if (left <= 0) return { ok: false, left: 0, reason: "sold-out" };
    const minimum = this.minimumStays.find((rule) => within(stay.from, rule))?.nights ?? 1;
    if (stay.length < minimum) return { ok: false, left, reason: "minimum-stay", minimum };
    return { ok: true, left };
  }

  reserve(details) {
    const { ok, reason } = this.check(details.room, details.stay);
    if (!ok) throw new BookingError(reason, "That room cannot be booked for those dates");
    return this.ledger.record(details);
  }
}
