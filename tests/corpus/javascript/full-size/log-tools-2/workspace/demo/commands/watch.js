import {
  atLeast,
  evaluate,
  findSilences,
  groupRecords,
  parseDuration,
  parseRule,
  rollup,
} from "../../lib/index.js";
import { aligned, clock, millis, span } from "../ui/format.js";

export const issues = {
  summary: "recurring warnings and errors",
  options: {
    top: { type: "string", default: "10" },
  },
  run({ records, options, print, paint }) {
    const groups = groupRecords(records.filter(atLeast("warn")));
    if (groups.length === 0) print("No issues");
    for (const group of groups.slice(0, Number(options.top))) {
      const where = group.origin ? ` @ ${group.origin}` : "";
      print(`${paint.bold(`${group.count}x`)} ${group.template}${where} (${clock(group.first)}-${clock(group.last)})`);
    }
  },
};

export const alerts = {
  summary: "when a rule would have paged",
  options: {
    rule: { type: "string", default: "error >= 5 in 1m" },
  },
  run({ records, options, print, paint }) {
    const fired = evaluate(parseRule(options.rule), records);
    for (const { key, start, end, peak } of fired) {
      const subject = key === null ? "" : ` [${key}]`;
      print(`${paint.error("ALERT")}${subject} ${clock(start)} to ${clock(end)}, peak ${peak}`);
    }
    if (fired.length === 0) print("All quiet");
    return fired.length > 0 ? 1 : 0;
  },
};

export const latency = {
  summary: "response-time percentiles",
  options: {
    field: { type: "string", default: "took" },
    every: { type: "string", default: "1m" },
  },
  run({ records, options, print }) {
    const rows = rollup(records, { field: options.field, every: parseDuration(options.every) });
    const body = rows.map((row) => [clock(row.start), row.count, millis(row.p50), millis(row.p95), millis(row.max)]);
    aligned([["from", "n", "p50", "p95", "max"], ...body]).forEach((line) => print(line));
  },
};

export const quiet = {
  summary: "services that stopped logging for a while",
  options: {
    by: { type: "string", default: "service" },
    over: { type: "string", default: "2m" },
  },
  run({ records, options, print }) {
    const silences = findSilences(records, { by: options.by, longerThan: parseDuration(options.over) });
    for (const { source, from, to } of silences) {
      print(`${source} said nothing for ${span(to - from)} after ${clock(from)}`);
    }
  },
};
