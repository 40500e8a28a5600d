import { addDays } from "./stay.js";

/** When a booking's money is due: a deposit now and the rest before arrival, or all at once if that is close. */
export function instalments(booking, today, { depositPercent = 25, balanceDays = 7 } = {}) {
  const { total, tax } = booking.quote;
  const balanceDue = addDays(booking.stay.from, -balanceDays);
  const room = total - tax;
  const deposit = balanceDue <= today ? room : Math.round((room * depositPercent) / 100);
  return [
    { kind: "deposit", due: today, cents: deposit },
    { kind: "balance", due: balanceDue, cents: room - deposit },
    { kind: "tax", due: booking.stay.from, cents: tax },
  ].filter((instalment) => instalment.cents > 0);
}
