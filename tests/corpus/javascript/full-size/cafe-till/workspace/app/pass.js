import { describe } from "./printer.js";

const COURSES = { starter: 1, breakfast: 2, main: 2, cake: 3 };

function dueNow(waiting) {
  const food = waiting.filter((line) => line.item.kind in COURSES);
  const course = Math.min(...food.map((line) => COURSES[line.item.kind]));
  const plates = food.filter((line) => COURSES[line.item.kind] === course);
  const slowest = Math.max(...plates.map((line) => line.item.minutes));
  return [
    ...waiting.filter((line) => !food.includes(line)).map((line) => ({ line, delay: 0 })),
    ...plates.map((line) => ({ line, delay: slowest - line.item.minutes })),
  ];
}

export function nextTickets(lines, sent) {
  const stations = new Map();
  for (const { line, delay } of dueNow(lines.filter(({ id }) => !sent.has(id)))) {
    sent.add(line.id);
    const entries = stations.get(line.item.station) ?? [];
    const label = describe(line);
    const twin = entries.find((entry) => entry.label === label && entry.note === line.note);
    if (twin) twin.count += 1;
    else entries.push({ label, note: line.note, delay, count: 1 });
    stations.set(line.item.station, entries);
  }
  return [...stations]
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([station, entries]) => ({ station, entries: entries.sort((a, b) => a.delay - b.delay) }));
}
