import { normaliseLevel } from "../levels.js";
import { readAccess } from "./access.js";
import { readLogfmt } from "./logfmt.js";

function readJson(line) {
  if (!line.startsWith("{")) return null;
  try {
    return JSON.parse(line);
  } catch {
    return null;
  }
}

function toMillis(value) {
  if (typeof value === "number") return value < 1e11 ? value * 1000 : value;
  const parsed = Date.parse(value);
  return Number.isNaN(parsed) ? null : parsed;
}

/** One line in any supported format. A line in none of them becomes a plain message. */
export function parseLine(line) {
  const raw = readJson(line) ?? readAccess(line) ?? readLogfmt(line) ?? { msg: line };
  const { time, ts, level, msg, message, ...fields } = raw;
  return {
    time: toMillis(time ?? ts),
    level: normaliseLevel(level),
    message: String(msg ?? message ?? ""),
    fields,
    stack: [],
  };
}

/** Indented lines continue the record above them. */
export function parseLog(text) {
  const records = [];
  for (const line of text.split(/\r?\n/)) {
    if (line.trim() === "") continue;
    if (/^\s/.test(line) && records.length > 0) {
      records.at(-1).stack.push(line.trim());
    } else {
      records.push(parseLine(line));
    }
  }
  return records;
}
