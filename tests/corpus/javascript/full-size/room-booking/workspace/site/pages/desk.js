import { Stay, addDays, occupancyReport } from "../../engine/index.js";
import { ROOMS } from "../hotel.js";
import { html } from "../views/html.js";
import { day, euros, many } from "../views/words.js";

function names(heading, bookings) {
  return html`<h2>${heading}</h2>
    ${bookings.length === 0 && html`<p>Nobody.</p>`}
    <ul>
      ${bookings.map((entry) => html`<li>${entry.guest}: ${entry.room}, ${many(entry.nights, "night")}</li>`)}
    </ul>`;
}

export const arrivals = {
  title: "Comings and goings",

  load({ hotel, params, today }) {
    const date = params.date ?? today;
    const list = (test) =>
      hotel.ledger.live
        .filter(({ stay }) => test(stay))
        .map(({ guest, room, stay }) => ({ guest, room, nights: stay.length }))
        .sort((a, b) => a.guest.localeCompare(b.guest));
    return {
      arriving: list((stay) => stay.from === date),
      leaving: list((stay) => stay.to === date),
      staying: list((stay) => stay.from < date && date < stay.to),
    };
  },

  render: (data) => [names("Arriving", data.arriving), names("Leaving", data.leaving), names("Staying on", data.staying)],
};

export const performance = {
  title: "The next fortnight",

  load: ({ hotel, today }) => occupancyReport(ROOMS, hotel.ledger, new Stay(today, addDays(today, 14))),

  render: (days) =>
    days.map(
      (entry) => html`<p>
        ${day(entry.date)} <meter value="${entry.occupancy}"></meter>
        ${many(entry.sold, "room")} at ${euros(entry.averageRate)}
      </p>`,
    ),
};
