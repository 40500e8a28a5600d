const two = (number) => String(number).padStart(2, "0");

export function timeOfDay(ms) {
  if (!Number.isFinite(ms)) return "??:??:??";
  const date = new Date(ms);
  return [date.getUTCHours(), date.getUTCMinutes(), date.getUTCSeconds()].map(two).join(":");
}

export function lasted(ms) {
  if (ms < 60_000) return `${Math.round(ms / 1000)} s`;
  if (ms < 3_600_000) return `${Math.round(ms / 60_000)} min`;
  return `${(ms / 3_600_000).toFixed(1)} h`;
}

function value(inner) {
  return typeof inner === "string" && !/\s/.test(inner) ? inner : JSON.stringify(inner);
}

export function pretty(event) {
  const extras = Object.keys(event.fields)
    .sort()
    .map((key) => `${key}=${value(event.fields[key])}`);
  const head = [timeOfDay(event.time), `[${event.level}]`.padEnd(7), event.message, ...extras].join(" ");
  return [head, ...event.stack].join("\n           ");
}

export function rule(title, width = 60) {
  return `── ${title} `.padEnd(width, "─");
}

export function proportion(label, count, total) {
  const percent = total === 0 ? 0 : (100 * count) / total;
  return `${String(label).padEnd(14)}${String(count).padStart(7)}${percent.toFixed(1).padStart(7)}%`;
}
