/** A value with a past and, after undoing, a future. */
export class Timeline {
  #entries;
  #cursor = 0;

  constructor(initial) {
    this.#entries = [initial];
  }

  get present() {
    return this.#entries[this.#cursor];
  }

  get depth() {
    return this.#cursor;
  }

  push(value) {
    this.#cursor += 1;
    this.#entries.splice(this.#cursor, Infinity, value);
  }

  /** Move by `steps` if there is that much to move through. */
  travel(steps) {
    const target = this.#cursor + steps;
    if (target < 0 || target >= this.#entries.length) return false;
    this.#cursor = target;
    return true;
  }

  past() {
    return this.#entries.slice(0, this.#cursor + 1);
  }
}
