import { site } from "../site.js";
import { ago, clock } from "../wording.js";
import { html } from "./html.js";

const HOUR = 3_600_000;

// Rooms that the insurers want looked into, and how often.
const ROUND = [
  { door: "shop.wood", everyHours: 4, lookFor: "extractor off, no sawdust by the heater" },
  { door: "shop.dark", everyHours: 8, lookFor: "taps closed, chemicals capped" },
  { door: "stores", everyHours: 24, lookFor: "chargers unplugged" },
  { door: "comms", everyHours: 24, lookFor: "cooling running" },
];

const STAFF = new Set(["manager", "technician"]);

export const rounds = {
  title: "Safety round",

  render({ journal, controller, at }) {
    const byStaff = (entry) => controller.holders.get(entry.badge)?.roles.some((role) => STAFF.has(role));
    const stops = ROUND.map((stop) => {
      const visit = journal.entries.findLast((entry) => entry.door === stop.door && entry.granted && byStaff(entry));
      return { ...stop, visit, due: visit ? visit.at + stop.everyHours * HOUR : at };
    }).sort((a, b) => a.due - b.due);

    return html`<ol>
      ${stops.map(
        ({ door, lookFor, visit, due }) => html`
          <li>
            <strong>${site.doors.find(({ id }) => id === door).label}</strong>: ${lookFor}.
            <span class="${due <= at ? "alarm" : "calm"}">${due <= at ? "Due now" : `Next by ${clock(due)}`}</span>
            ${visit && html`<small>(last ${ago(visit.at, at)})</small>`}
          </li>`,
      )}
    </ol>`;
  },
};
