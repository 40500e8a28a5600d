import { REASONS, clock } from "../wording.js";
import { html } from "./html.js";

const ACTIONS = {
  suspend: "suspended",
  reinstate: "reinstated",
  forgive: "marked as outside",
  unlock: "given the keypad back",
};

function sentence(entry, controller) {
  const who = controller.holders.get(entry.badge)?.name ?? `Badge ${entry.badge}`;
  if (entry.action) return `${who} was ${ACTIONS[entry.action]} by reception`;
  const door = controller.doors.get(entry.door).label;
  if (entry.granted) return `${who} went ${entry.direction}: ${door}`;
  return `${who} was refused at ${door} (${REASONS[entry.reason]})`;
}

function folded(entries, controller) {
  const rows = [];
  for (const entry of entries) {
    const text = sentence(entry, controller);
    if (rows.at(-1)?.text === text) rows.at(-1).times += 1;
    else rows.push({ text, times: 1, at: entry.at, refused: entry.granted === false });
  }
  return rows;
}

export const activity = {
  title: "Recent activity",

  render({ journal, controller }) {
    const rows = folded(journal.entries, controller).slice(-40).reverse();
    if (rows.length === 0) return html`<p>Nothing has happened yet.</p>`;
    return html`<ol reversed>
      ${rows.map(
        (row) => html`
          <li class="${row.refused && "busy"}">
            <time>${clock(row.at)}</time> ${row.text} ${row.times > 1 && `x${row.times}`}
          </li>`,
      )}
    </ol>`;
  },
};
