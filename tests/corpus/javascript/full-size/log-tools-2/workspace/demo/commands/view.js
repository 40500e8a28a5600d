import { atLeast, createRedactor, normaliseLevel } from "../../lib/index.js";
import { recordLines } from "../ui/format.js";

const HOUSE_SECRETS = ["cookie"];

export const show = {
  summary: "print logs in one readable format",
  options: {
    level: { type: "string", default: "debug" },
    json: { type: "boolean" },
  },
  run({ records, options, print, paint }) {
    for (const record of records.filter(atLeast(normaliseLevel(options.level)))) {
      const lines = options.json ? [JSON.stringify(record)] : recordLines(record, paint);
      lines.forEach((line) => print(line));
    }
  },
};

export const share = {
  summary: "JSON lines that are safe to attach to a ticket",
  options: {
    key: { type: "string", multiple: true, default: [] },
  },
  run({ records, options, print }) {
    const scrub = createRedactor({ keys: [...HOUSE_SECRETS, ...options.key] });
    for (const record of records) print(JSON.stringify(scrub(record)));
  },
};
