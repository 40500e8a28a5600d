import { BookingError } from "./errors.js";

const DAY = 86_400_000;
const utc = (date) => Date.parse(`${date}T00:00:00Z`);

export const addDays = (date, days) => new Date(utc(date) + days * DAY).toISOString().slice(0, 10);
export const daysBetween = (from, to) => (utc(to) - utc(from)) / DAY;

/** 0 is Sunday. */
export const weekday = (date) => new Date(utc(date)).getUTCDay();

/** From the day of arrival to the morning of departure. */
export class Stay {
  constructor(from, to) {
    const length = daysBetween(from, to);
    if (!(length >= 1)) throw new BookingError("bad-dates", "Departure must be after arrival");
    this.from = from;
    this.to = to;
    this.length = length;
  }

  get nights() {
    return Array.from({ length: this.length }, (_, index) => addDays(this.from, index));
  }

  covers(night) {
    return this.from <= night && night < this.to;
  }
}
