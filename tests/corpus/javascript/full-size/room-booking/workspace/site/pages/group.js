import { BookingError, Stay } from "../../engine/index.js";
import { ROOMS } from "../hotel.js";
import { html } from "../views/html.js";
import { euros, people } from "../views/words.js";

function headcount(params) {
  const ages = (params.ages ?? "").split(",").filter(Boolean).map(Number);
  return {
    adults: Number(params.adults ?? 2) + ages.filter((age) => age >= 16).length,
    children: ages.filter((age) => age >= 2 && age < 16).length,
    infants: ages.filter((age) => age < 2).length,
  };
}

function* selections([first, ...others]) {
  if (!first) {
    yield [];
    return;
  }
  for (const rest of selections(others)) {
    for (let count = 0; count <= first.left; count += 1) yield [...Array(count).fill(first), ...rest];
  }
}

function cheapest(onSale, party) {
  const total = (picked, key) => picked.reduce((sum, room) => sum + room[key], 0);
  const workable = [...selections(onSale)].filter(
    (picked) =>
      picked.length <= party.adults &&
      picked.length >= Math.max(1, party.infants) &&
      total(picked, "sleeps") >= party.adults + party.children,
  );
  workable.sort((a, b) => total(a, "price") - total(b, "price") || a.length - b.length);
  return workable[0];
}

function settleIn(picked, party) {
  let adults = party.adults - picked.length;
  let { children, infants } = party;
  return picked
    .toSorted((a, b) => b.sleeps - a.sleeps)
    .map(({ id, name, sleeps, price }) => {
      const young = Math.min(children, sleeps - 1);
      const grown = Math.min(adults, sleeps - 1 - young);
      const cots = Math.min(infants, 1);
      children -= young;
      adults -= grown;
      infants -= cots;
      return { id, name, price, adults: grown + 1, children: young, infants: cots };
    });
}

export const group = {
  title: "Rooms for your party",

  load({ hotel, params }) {
    const stay = new Stay(params.from, params.to);
    const party = headcount(params);
    const onSale = ROOMS.map((room) => ({
      ...room,
      ...hotel.inventory.check(room.id, stay),
      price: hotel.rates.quote(room.id, stay).room,
    })).filter((room) => room.ok);
    const picked = cheapest(onSale, party);
    if (!picked) throw new BookingError("no-fit", "We cannot fit everyone in on those dates");
    return { rooms: settleIn(picked, party) };
  },

  render: ({ rooms }) => html`<ol>
    ${rooms.map((room) => html`<li>${room.name} for ${people(room)}: ${euros(room.price)}</li>`)}
  </ol>`,
};
