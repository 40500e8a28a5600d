import { ConfigError } from "../config.js";
import { Severity } from "../severity.js";

function hash(text) {
  let value = 0x811c9dc5;
  for (const character of text) {
    value = Math.imul(value ^ character.codePointAt(0), 0x01000193);
  }
  return value >>> 0;
}

/** Thins out routine events. Those that share `key` are kept or dropped together. */
export class Sampler {
  #seen = 0;

  constructor({ oneIn, key }) {
    if (!Number.isInteger(oneIn) || oneIn < 1) throw new ConfigError("oneIn must be a positive whole number");
    this.oneIn = oneIn;
    this.key = key;
  }

  transform(event) {
    if (Severity.rank(event.level) >= Severity.rank("warn")) return event;
    const value = event.fields[this.key];
    const ticket = value === undefined ? this.#seen++ : hash(String(value));
    return ticket % this.oneIn === 0 ? event : null;
  }
}
