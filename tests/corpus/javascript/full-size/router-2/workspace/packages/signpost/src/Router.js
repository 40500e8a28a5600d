import { Emitter } from "./Emitter.js";
import { Stack } from "./Stack.js";
import { Trie, interpolate } from "./Trie.js";
import { decodeSearch } from "./search.js";
import { isWithin, splitUrl } from "./url.js";

export class Router extends Emitter {
  #trie = new Trie();
  #stack = new Stack();
  #middleware = [];
  visit = null;

  route(pattern, data, constraints) {
    this.#trie.insert(pattern, data, constraints);
    return this;
  }

  redirect(pattern, destination) {
    return this.route(pattern, { destination });
  }

  /** Run `handler` before entering anything under `prefix`. It may return an address to go to instead. */
  use(prefix, handler) {
    this.#middleware.push({ prefix, handler });
    return this;
  }

  #describe(url) {
    const parts = splitUrl(url);
    const { value: data = {}, params = {} } = this.#trie.lookup(parts.path) ?? {};
    return { url, ...parts, data, params, query: decodeSearch(parts.search, data.defaults) };
  }

  #admit(url, seen = []) {
    if (seen.includes(url)) throw new Error(`Redirect loop: ${[...seen, url].join(" > ")}`);
    const visit = this.#describe(url);
    let detour = visit.data.destination && interpolate(visit.data.destination, visit.params);
    for (const { prefix, handler } of this.#middleware) {
      if (!detour && isWithin(visit.path, prefix)) detour = handler(visit);
    }
    return detour ? this.#admit(detour, [...seen, url]) : visit;
  }

  #show(visit) {
    this.visit = visit;
    this.emit("change", visit);
  }

  start(url) {
    this.navigate(url, { replace: true });
  }

  navigate(url, { replace = false } = {}) {
    const visit = this.#admit(url);
    if (replace) this.#stack.swap(visit.url);
    else this.#stack.visit(visit.url);
    this.#show(visit);
  }

  travel(direction) {
    if (this.#stack.step(direction)) this.navigate(this.#stack.here, { replace: true });
  }

  canTravel(direction) {
    return (direction === "back" ? this.#stack.behind : this.#stack.ahead).length > 0;
  }

  isAt(prefix) {
    return isWithin(this.visit.path, prefix);
  }
}
