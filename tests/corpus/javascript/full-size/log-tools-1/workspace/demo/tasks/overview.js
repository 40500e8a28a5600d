import { Counter, Severity } from "../../src/index.js";
import { lasted, proportion, rule, timeOfDay } from "../print.js";

export function overview(pipeline, flags, io) {
  const field = flags.get("by", "service");
  const levels = new Counter((event) => event.level);
  const sources = new Counter((event) => event.fields[field] ?? "(none)");
  let earliest = Infinity;
  let latest = -Infinity;
  pipeline.into(levels, sources, ({ time }) => {
    if (time === null) return;
    earliest = Math.min(earliest, time);
    latest = Math.max(latest, time);
  });

  return () => {
    io.out(`${levels.total} events`);
    if (latest >= earliest) {
      io.out(`${timeOfDay(earliest)} to ${timeOfDay(latest)} (${lasted(latest - earliest)})`);
    }
    io.out(rule("By level", 29));
    for (const name of Severity.names) io.out(proportion(name, levels.get(name), levels.total));
    io.out(rule(`By ${field}`, 29));
    for (const [name, count] of sources.top(8)) io.out(proportion(name, count, sources.total));
  };
}

export function latency(pipeline, flags, io) {
  return () => {
    io.err("latency: not available in this version");
    return 3;
  };
}
