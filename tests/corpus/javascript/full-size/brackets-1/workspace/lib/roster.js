import { ensure } from "./errors.js";

/**
 * @typedef {object} Entrant
 * @property {string} name
 * @property {number | null} rating Higher is stronger; null for the unrated.
 */

export class Roster {
  #byKey = new Map();

  add(name, rating = null) {
    const key = name.toLowerCase();
    ensure(!this.#byKey.has(key), "duplicate", `${name} has already entered`);
    ensure(rating === null || Number.isFinite(rating), "rating", "a rating must be a number");
    const entrant = Object.freeze({ name, rating });
    this.#byKey.set(key, entrant);
    return entrant;
  }

  get(name) {
    const entrant = this.#byKey.get(String(name).toLowerCase());
    ensure(entrant, "unknown", `${name} has not entered`);
    return entrant;
  }

  remove(name) {
    this.#byKey.delete(this.get(name).name.toLowerCase());
  }

  get size() {
    return this.#byKey.size;
  }

  /** In order of entry. */
  list() {
    return [...this.#byKey.values()];
  }
}
