/** A session history for places with no `window.history`. */
export class MemoryHistory {
  #entries;
  #index = 0;
  #serial = 0;

  constructor(url = "/") {
    this.#entries = [{ url, key: 0 }];
  }

  get current() {
    return this.#entries[this.#index];
  }

  peek(delta) {
    return this.#entries[this.#index + delta];
  }

  push(url) {
    if (url === this.current.url) return;
    this.#entries.splice(++this.#index, Infinity, { url, key: ++this.#serial });
  }

  replace(url) {
    this.#entries[this.#index] = { ...this.current, url };
  }

  go(delta) {
    if (this.peek(delta)) this.#index += delta;
  }
}
