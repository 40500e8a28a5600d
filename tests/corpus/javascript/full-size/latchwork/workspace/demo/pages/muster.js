import { site } from "../site.js";
import { clock } from "../wording.js";
import { html } from "./html.js";

export const muster = {
  title: "Fire muster",

  render({ controller, at }) {
    const rooms = Object.entries(site.zones)
      .map(([id, zone]) => ({ id, zone, badges: controller.occupancy.inside(id, at) }))
      .filter((room) => room.badges.length > 0);
    const total = rooms.reduce((sum, room) => sum + room.badges.length, 0);
    const person = (badge) => html`<li>${controller.holders.get(badge).name}</li>`;
    return html`
      <p role="status">${total} in the building at ${clock(at)}</p>
      ${rooms.map(
        ({ id, zone, badges }) => html`
          <h2>${zone.label}</h2>
          <ul data-zone="${id}">${badges.map(person)}</ul>`,
      )}`;
  },
};
