import { Stay } from "../../engine/index.js";
import { ROOMS } from "../hotel.js";
import { html } from "../views/html.js";
import { bill, hidden } from "../views/layout.js";
import { availability, euros, many } from "../views/words.js";

export function priced({ hotel, params, today }) {
  const stay = new Stay(params.from, params.to);
  const plain = hotel.rates.quote(params.room, stay, { adults: Number(params.adults ?? 2) });
  return { stay, quote: hotel.offers.apply(params.code, plain, stay, today) };
}

export const rooms = {
  title: "Rooms",

  load({ hotel, params }) {
    const stay = new Stay(params.from, params.to);
    return ROOMS.map(({ id, name, sleeps, blurb }) => ({
      id,
      name,
      sleeps,
      blurb,
      price: hotel.rates.quote(id, stay).room,
      ...hotel.inventory.check(id, stay),
    }));
  },

  render: (list, { from, to }) =>
    list.map(
      (room) => html`<article>
        <h2>${room.name}</h2>
        <p>${room.blurb} Sleeps ${many(room.sleeps, "person", "people")}.</p>
        <p>
          ${availability(room)}
          ${room.ok && html`<a href="/quote?${new URLSearchParams({ room: room.id, from, to })}">${euros(room.price)}</a>`}
        </p>
      </article>`,
    ),
};

export const quote = {
  title: "Your price",

  load: (request) => priced(request).quote,

  render: (data, { room, from, to, adults = 2, code = "" }) => html`
    ${bill(data)}
    <form method="post" action="/book">
      ${hidden({ room, from, to, adults, code })}
      <label>Your name <input name="guest" required /></label>
      <button>Book</button>
    </form>
  `,
};
