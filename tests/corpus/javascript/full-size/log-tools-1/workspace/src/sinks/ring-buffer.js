/** Remembers only the latest `capacity` events. */
export class RingBuffer {
  #slots = [];
  #next = 0;

  constructor(capacity) {
    this.capacity = capacity;
  }

  accept(event) {
    this.#slots[this.#next] = event;
    this.#next = (this.#next + 1) % this.capacity;
  }

  /** Hand over what is held, oldest first, and start again. */
  drain() {
    const events = [...this.#slots.slice(this.#next), ...this.#slots.slice(0, this.#next)];
    this.#slots = [];
    this.#next = 0;
    return events;
  }
}
