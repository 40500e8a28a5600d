/**
 * Remembers how far down each history entry was.
 * The viewport needs `top`, `scrollTo(top)` and `offsetOf(id)`.
 */
export class ScrollKeeper {
  #positions = new Map();

  constructor(viewport) {
    this.viewport = viewport;
  }

  save(entry) {
    this.#positions.set(entry.key, this.viewport.top);
  }

  restore(entry, to, from, traversed) {
    if (traversed && this.#positions.has(entry.key)) {
      this.viewport.scrollTo(this.#positions.get(entry.key));
    } else if (to.hash) {
      this.viewport.scrollTo(this.viewport.offsetOf(to.hash) ?? 0);
    } else if (to.pathname !== from?.pathname) {
      this.viewport.scrollTo(0);
    }
  }
}
