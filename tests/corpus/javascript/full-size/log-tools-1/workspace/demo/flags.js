import { ConfigError } from "../src/index.js";

const SWITCHES = new Set(["json"]);

export class Flags {
  files = [];
  #given = [];

  constructor(words) {
    const queue = [...words];
    while (queue.length > 0) {
      const word = queue.shift();
      if (!word.startsWith("--")) {
        this.files.push(word);
        continue;
      }
      const name = word.slice(2);
      this.#given.push([name, SWITCHES.has(name) ? true : queue.shift()]);
    }
  }

  all(name) {
    return this.#given.filter(([given]) => given === name).map(([, value]) => value);
  }

  get(name, fallback) {
    return this.all(name).at(-1) ?? fallback;
  }

  count(name, fallback) {
    const value = Number(this.get(name, fallback));
    if (!Number.isInteger(value) || value < 1) throw new ConfigError(`--${name} needs a positive number`);
    return value;
  }
}
