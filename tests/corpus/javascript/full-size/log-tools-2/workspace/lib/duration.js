import { LogError } from "./error.js";

const UNIT = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };

/** "90s" gives 90000. */
export function parseDuration(text) {
  const match = /^(\d+(?:\.\d+)?)(ms|s|m|h)$/.exec(text);
  if (!match) throw new LogError(`bad duration "${text}"`);
  return Number(match[1]) * UNIT[match[2]];
}
