import { site } from "../site.js";
import { ago } from "../wording.js";
import { html } from "./html.js";

const LOOKS = {
  forced: { rank: 0, tone: "alarm", text: "Opened without a badge" },
  held: { rank: 1, tone: "alarm", text: "Propped open" },
  open: { rank: 2, tone: "busy", text: "Open" },
  released: { rank: 3, tone: "busy", text: "Released" },
  secure: { rank: 4, tone: "calm", text: "Secure" },
};

export const doors = {
  title: "Doors",

  render({ monitors, journal, at }) {
    const tiles = site.doors
      .map((door) => ({
        door,
        look: LOOKS[monitors.get(door.id).state(at)],
        last: journal.entries.findLast((entry) => entry.door === door.id && entry.granted),
      }))
      .sort((a, b) => a.look.rank - b.look.rank);
    return html`<div class="tiles">
      ${tiles.map(
        ({ door, look, last }) => html`
          <section class="tile">
            <h2>${door.label}</h2>
            <p class="${look.tone}">${look.text}</p>
            <small>${last ? `Used ${ago(last.at, at)}` : "Not used yet"}</small>
          </section>`,
      )}
    </div>`;
  },
};
