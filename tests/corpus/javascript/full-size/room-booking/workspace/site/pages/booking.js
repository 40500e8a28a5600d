import { html } from "../views/html.js";
import { bill, hidden } from "../views/layout.js";
import { day, euros } from "../views/words.js";
import { priced } from "./rooms.js";

const HOUR = 3_600_000;

function summary(hotel, { ref, guest, status, stay, quote }) {
  return { ref, guest, status, from: stay.from, to: stay.to, quote, deadlines: hotel.policy.deadlines(stay) };
}

function details(data) {
  return html`
    <p>${data.guest}, your reference is <strong>${data.ref}</strong> (${data.status}).</p>
    <p>${day(data.from)} to ${day(data.to)}</p>
    ${bill(data.quote)}
    <ul>
      ${data.deadlines.map(({ until, percent }) => html`<li>${percent}% back until ${day(until)}</li>`)}
    </ul>
    <form method="post" action="/cancel">${hidden({ ref: data.ref })}<button>Cancel this booking</button></form>
  `;
}

function terms(booking, settlement, now) {
  const { total, nights } = booking.quote;
  const sinceBooking = now - booking.madeAt;
  const untilArrival = Date.parse(`${booking.stay.from}T15:00:00Z`) - now;
  let fee = settlement.fee;
  if (sinceBooking <= 24 * HOUR && untilArrival >= 48 * HOUR) {
    fee = 0;
  } else if (nights.length > 3) {
    const firstThree = nights.slice(0, 3).reduce((sum, night) => sum + night.cents, 0);
    fee = Math.min(fee, firstThree);
  }
  return { fee, refund: total - fee };
}

export const book = {
  title: "You are booked",
  load(request) {
    const { hotel, params, now } = request;
    const guest = params.guest?.trim() || "Guest";
    return summary(hotel, hotel.inventory.reserve({ ...priced(request), room: params.room, guest, madeAt: now }));
  },
  render: details,
};

export const view = {
  title: "Your booking",
  load: ({ hotel, params }) => summary(hotel, hotel.ledger.find(params.ref)),
  render: details,
};

export const cancel = {
  title: "Cancelled",
  load({ hotel, params, now, today }) {
    const booking = hotel.ledger.find(params.ref);
    const outcome = terms(booking, hotel.policy.settle(booking, today), now);
    hotel.ledger.cancel(booking.ref);
    return outcome;
  },
  render: ({ fee, refund }) => html`
    <p>${euros(refund)} is on its way back to you.</p>
    ${fee > 0 && html`<p>We have kept ${euros(fee)} as a cancellation charge.</p>`}
  `,
};
