/** Counts events under whatever label `labelOf` gives them. */
export class Counter {
  #counts = new Map();
  total = 0;

  constructor(labelOf) {
    this.labelOf = labelOf;
  }

  accept(event) {
    const label = this.labelOf(event);
    this.#counts.set(label, this.get(label) + 1);
    this.total += 1;
  }

  get(label) {
    return this.#counts.get(label) ?? 0;
  }

  top(limit = Infinity) {
    return [...this.#counts].sort((a, b) => b[1] - a[1]).slice(0, limit);
  }
}
