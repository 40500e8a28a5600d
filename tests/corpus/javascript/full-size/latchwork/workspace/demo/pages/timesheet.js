import { html } from "./html.js";

function timeOnSite(entries, until) {
  const arrived = new Map();
  const totals = new Map();
  const close = (badge, at) => {
    totals.set(badge, (totals.get(badge) ?? 0) + at - arrived.get(badge));
    arrived.delete(badge);
  };
  for (const entry of entries) {
    if (entry.door !== "front" || !entry.granted) continue;
    if (entry.direction === "in") arrived.set(entry.badge, entry.at);
    else if (arrived.has(entry.badge)) close(entry.badge, entry.at);
  }
  for (const badge of [...arrived.keys()]) close(badge, until);
  return [...totals].sort((a, b) => b[1] - a[1]);
}

function duration(ms) {
  const quarters = Math.round(ms / 900_000);
  return `${Math.floor(quarters / 4)}:${String((quarters % 4) * 15).padStart(2, "0")}`;
}

export const timesheet = {
  title: "Hours on site",

  render({ journal, controller, at }) {
    const row = ([badge, ms]) => html`<dt>${controller.holders.get(badge).name}</dt><dd>${duration(ms)}</dd>`;
    return html`<dl>${timeOnSite(journal.entries, at).map(row)}</dl>`;
  },
};
