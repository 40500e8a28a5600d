import { cleaningList, instalments } from "../../engine/index.js";
import { ROOMS } from "../hotel.js";
import { html } from "../views/html.js";
import { day, euros, many } from "../views/words.js";

const roomName = (id) => ROOMS.find((room) => room.id === id).name;

const PAYMENTS = {
  deposit: "Taken when you booked",
  balance: "The rest of the room",
  tax: "Visitor tax, at the desk",
};

const CHORES = {
  turnover: "Full clean, new guests today",
  departure: "Full clean",
  linen: "Fresh sheets and towels",
  tidy: "Make up",
};

function wrap(paragraph, width = 68) {
  const lines = [""];
  for (const word of paragraph.split(" ")) {
    if (lines.at(-1).length + word.length >= width) lines.push(word);
    else lines[lines.length - 1] = `${lines.at(-1)} ${word}`.trimStart();
  }
  return lines.join("\n");
}

export const letter = {
  title: "Confirmation letter",

  load({ hotel, params }) {
    const booking = hotel.ledger.find(params.ref);
    const { guest, room, stay, ref } = booking;
    const payments = instalments(booking, booking.madeAt.toISOString().slice(0, 10));
    return {
      paragraphs: [
        `Dear ${guest},`,
        wrap(`We have kept the ${roomName(room)} for you for ${many(stay.length, "night")} from ${day(stay.from)}. Please quote ${ref} if you write or ring.`),
        payments.map(({ kind, due, cents }) => `  ${day(due).padEnd(14)}${euros(cents).padStart(10)}  ${PAYMENTS[kind]}`).join("\n"),
        `Until then,\n${hotel.name}`,
      ],
    };
  },

  render: ({ paragraphs }) => html`<pre>${paragraphs.join("\n\n")}</pre>`,
};

export const cleaning = {
  title: "Housekeeping",

  load: ({ hotel, params, today }) => cleaningList(hotel.ledger, params.date ?? today),

  render(jobs) {
    const minutes = jobs.reduce((sum, job) => sum + job.minutes, 0);
    return html`
      <p>${many(jobs.length, "room")}, about ${many(Math.ceil(minutes / 60), "hour")} of work.</p>
      ${jobs.map((job) => html`<p><label><input type="checkbox" /> ${roomName(job.room)}: ${CHORES[job.kind]}</label></p>`)}
    `;
  },
};
