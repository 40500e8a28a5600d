import { daysBetween } from "./stay.js";

const MINUTES = { turnover: 45, departure: 40, linen: 25, tidy: 15 };
const URGENCY = Object.keys(MINUTES);

/** The cleaning that a day calls for. Rooms that are re-let that day come first. */
export function cleaningList(ledger, date, { linenEvery = 3 } = {}) {
  const expected = ledger.live.filter((booking) => booking.stay.from === date).map((booking) => booking.room);
  const jobs = [];
  for (const { room, ref, stay } of ledger.live) {
    let kind;
    if (stay.to === date) {
      const next = expected.indexOf(room);
      if (next >= 0) expected.splice(next, 1);
      kind = next >= 0 ? "turnover" : "departure";
    } else if (stay.from < date && date < stay.to) {
      kind = daysBetween(stay.from, date) % linenEvery === 0 ? "linen" : "tidy";
    } else {
      continue;
    }
    jobs.push({ room, ref, kind, minutes: MINUTES[kind] });
  }
  return jobs.sort((a, b) => URGENCY.indexOf(a.kind) - URGENCY.indexOf(b.kind));
}
