import { addDays, weekday } from "../../engine/index.js";
import { ROOMS } from "../hotel.js";
import { html } from "../views/html.js";
import { euros } from "../views/words.js";

export const home = {
  title: "Six rooms by the water",

  load({ today }) {
    const friday = addDays(today, (12 - weekday(today)) % 7);
    return { from: friday, to: addDays(friday, 2), lowest: Math.min(...ROOMS.map((room) => room.rate)) };
  },

  render: ({ from, to, lowest }) => html`
    <p>Rooms from about ${euros(lowest)} a night, with breakfast.</p>
    <form action="/rooms">
      <label>Arrive <input type="date" name="from" value="${from}" /></label>
      <label>Leave <input type="date" name="to" value="${to}" /></label>
      <button>See rooms</button>
    </form>
    <form action="/booking">
      <label>Already booked? <input name="ref" placeholder="Reference" size="8" /></label>
      <button>Find it</button>
    </form>
  `,
};
