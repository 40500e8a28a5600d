import { parseDuration } from "./duration.js";
import { LogError } from "./error.js";
import { LEVELS, atLeast } from "./levels.js";

const RULE = /^(\w+) >= (\d+) in (\S+)(?: by (\w+))?$/;

/** Reads rules such as "error >= 5 in 1m by service". */
export function parseRule(text) {
  const match = RULE.exec(text.trim());
  if (!match || !LEVELS.includes(match[1]) || Number(match[2]) < 1) {
    throw new LogError(`bad rule "${text}"`);
  }
  return { level: match[1], threshold: Number(match[2]), window: parseDuration(match[3]), by: match[4] };
}

function episodes(times, { threshold, window }) {
  const found = [];
  let oldest = 0;
  times.forEach((now, index) => {
    while (times[oldest] <= now - window) oldest += 1;
    const count = index - oldest + 1;
    if (count < threshold) return;
    // The count falls under the threshold when this record leaves the window.
    const until = times[index - threshold + 1] + window;
    const open = found.at(-1);
    if (open && now < open.end) {
      open.end = until;
      open.peak = Math.max(open.peak, count);
    } else {
      found.push({ start: now, end: until, peak: count });
    }
  });
  return found;
}

/** The periods during which the rule held, in order of starting. */
export function evaluate(rule, records) {
  const series = new Map();
  for (const record of records.filter(atLeast(rule.level))) {
    if (record.time === null) continue;
    const key = rule.by ? String(record.fields[rule.by] ?? "unknown") : null;
    if (!series.has(key)) series.set(key, []);
    series.get(key).push(record.time);
  }
  return [...series]
    .flatMap(([key, times]) => {
      times.sort((a, b) => a - b);
      return episodes(times, rule).map((episode) => ({ key, ...episode }));
    })
    .sort((a, b) => a.start - b.start);
}
