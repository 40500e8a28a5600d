import { LogError, atLeast, compareLogs, errorBudget, toExposition } from "../../lib/index.js";
import { aligned, clock, truncate } from "../ui/format.js";

const MARKS = {
  new: ["+", "error"],
  up: ["↑", "warn"],
  down: ["↓", "info"],
  gone: ["-", "dim"],
};

function momentIn(records, text) {
  const first = records.find((record) => record.time !== null);
  const day = first ? new Date(first.time).toISOString().slice(0, 10) : "";
  const moment = Date.parse(/^\d\d:\d\d/.test(text) ? `${day}T${text}Z` : text);
  if (Number.isNaN(moment)) throw new LogError("--at needs a time such as 03:10");
  return moment;
}

export const deploy = {
  summary: "what changed in the log after a release",
  options: {
    at: { type: "string", default: "" },
  },
  run({ records, options, print, paint }) {
    const moment = momentIn(records, options.at);
    const before = records.filter((record) => record.time < moment);
    const after = records.filter((record) => record.time >= moment);
    print(`${before.length} lines before ${clock(moment)}, ${after.length} since`);
    for (const { kind, template, was, now } of compareLogs(before, after)) {
      const [mark, colour] = MARKS[kind];
      print(paint[colour](`${mark} ${truncate(template, 60)} (${was} to ${now})`));
    }
  },
};

export const budget = {
  summary: "error budget for each service",
  options: {
    target: { type: "string", default: "99" },
  },
  run({ records, options, print }) {
    const services = [...new Set(records.map((record) => record.fields.service).filter(Boolean))].sort();
    const rows = services.map((service) => {
      const { requests, failures, achieved, spent } = errorBudget(records, {
        target: Number(options.target),
        isRequest: (record) => record.fields.service === service,
        isFailure: atLeast("error"),
      });
      return [service, requests, failures, `${achieved.toFixed(2)}%`, spent > 1 ? "overspent" : `${Math.round(spent * 100)}%`];
    });
    aligned([["service", "lines", "failed", "achieved", "budget"], ...rows]).forEach((line) => print(line));
  },
};

export const metrics = {
  summary: "line counts for a metrics scraper",
  options: {},
  run({ records, print }) {
    const labels = ({ level, fields }) => ({ level, service: fields.service });
    print(toExposition(records, { name: "log_lines_total", help: "Lines logged.", labels }));
  },
};
