import { ConfigError, Monitor, Severity } from "../../src/index.js";
import { timeOfDay } from "../print.js";

function monitorFor(text) {
  const [level, sign, threshold, word, window, by, groupBy] = text.trim().split(/\s+/);
  const wellFormed = sign === ">=" && word === "in" && Number(threshold) >= 1 && (by === undefined || by === "by");
  if (!wellFormed) throw new ConfigError(`bad rule: ${text}`);
  return new Monitor({ level, threshold: Number(threshold), window, groupBy });
}

function edgesOf(events, { level, window, groupBy }) {
  const counted = Severity.names.slice(Severity.names.indexOf(level));
  return events
    .filter((event) => event.time !== null && counted.includes(event.level))
    .flatMap((event) => {
      const tag = groupBy ? ` [${event.fields[groupBy] ?? "unknown"}]` : "";
      return [
        { tag, at: event.time, step: 1 },
        { tag, at: event.time + window, step: -1 },
      ];
    })
    .sort((a, b) => a.at - b.at || a.step - b.step);
}

function timeline(edges, threshold) {
  const height = {};
  const current = {};
  const rows = [];
  for (const { tag, at, step } of edges) {
    height[tag] = (height[tag] ?? 0) + step;
    if (height[tag] >= threshold) {
      if (!current[tag]) rows.push((current[tag] = { tag, from: at, top: 0 }));
      current[tag].top = Math.max(current[tag].top, height[tag]);
    } else if (current[tag]) {
      current[tag].to = at;
      current[tag] = null;
    }
  }
  return rows;
}

export function alerts(pipeline, flags, io) {
  const monitor = monitorFor(flags.get("rule", "error >= 5 in 1m"));
  const events = [];
  pipeline.into(monitor, (event) => events.push(event));
  return () => {
    // Several files may be given, so the events are not always in order.
    const rows = timeline(edgesOf(events, monitor), monitor.threshold);
    if (rows.length === 0) {
      io.out("All quiet");
      return 0;
    }
    for (const row of rows) {
      io.out(`ALERT${row.tag} ${timeOfDay(row.from)} to ${timeOfDay(row.to)}, peak ${row.top}`);
    }
    return 1;
  };
}
