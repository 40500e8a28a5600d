import { parseDuration } from "./duration.js";
import { LogError } from "./error.js";

/** Nearest-rank percentile of an ascending list. */
export function percentile(sorted, rank) {
  if (sorted.length === 0) return null;
  return sorted[Math.max(0, Math.ceil((rank * sorted.length) / 100) - 1)];
}

function millisOf(value) {
  if (typeof value === "number") return value;
  try {
    return parseDuration(value);
  } catch {
    return null;
  }
}

/** Statistics of a timing field for each interval, including the empty ones in between. */
export function rollup(records, { field, every }) {
  if (!(every > 0)) throw new LogError("the interval must be positive");
  const slots = new Map();
  for (const record of records) {
    const value = millisOf(record.fields[field]);
    if (value === null || record.time === null) continue;
    const slot = Math.floor(record.time / every);
    if (!slots.has(slot)) slots.set(slot, []);
    slots.get(slot).push(value);
  }
  const rows = [];
  const last = Math.max(...slots.keys());
  for (let slot = Math.min(...slots.keys()); slot <= last; slot += 1) {
    const values = (slots.get(slot) ?? []).sort((a, b) => a - b);
    rows.push({
      start: slot * every,
      count: values.length,
      p50: percentile(values, 50),
      p95: percentile(values, 95),
      max: values.at(-1) ?? null,
    });
  }
  return rows;
}
