import { BookingError } from "./errors.js";

const ALPHABET = "ACDEFHJKMNPRTWXY34679";

function reference(serial) {
  let rest = (serial * 104_729 + 7919) % ALPHABET.length ** 5;
  let text = "";
  while (text.length < 5) {
    text += ALPHABET[rest % ALPHABET.length];
    rest = Math.floor(rest / ALPHABET.length);
  }
  return text;
}

/** The bookings that have been taken, in memory. */
export class Ledger {
  #bookings = new Map();

  record(details) {
    const booking = { ...details, ref: reference(this.#bookings.size + 1), status: "confirmed" };
    this.#bookings.set(booking.ref, booking);
    return booking;
  }

  find(ref) {
    const booking = this.#bookings.get(String(ref).toUpperCase());
    if (!booking) throw new BookingError("not-found", "No booking has that reference");
    return booking;
  }

  cancel(ref) {
    const booking = this.find(ref);
    if (booking.status !== "confirmed") throw new BookingError("already-cancelled", "That booking is already cancelled");
    booking.status = "cancelled";
    return booking;
  }

  get live() {
    return [...this.#bookings.values()].filter((booking) => booking.status === "confirmed");
  }
}
