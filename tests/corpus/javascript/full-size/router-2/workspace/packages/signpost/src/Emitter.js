export class Emitter {
  #handlers = new Map();

  /** @returns {() => void} a function that removes the handler */
  on(type, handler) {
    this.#handlers.set(type, [...(this.#handlers.get(type) ?? []), handler]);
    return () => this.off(type, handler);
  }

  off(type, handler) {
    const rest = (this.#handlers.get(type) ?? []).filter((other) => other !== handler);
    this.#handlers.set(type, rest);
  }

  once(type, handler) {
    const stop = this.on(type, (payload) => {
      stop();
      handler(payload);
    });
    return stop;
  }

  emit(type, payload) {
    for (const handler of this.#handlers.get(type) ?? []) handler(payload);
  }
}
