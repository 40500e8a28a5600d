const encoder = new TextEncoder();

/** Gathers events into newline-delimited batches of limited size, ready to ship or store. */
export class Batcher {
  #lines = [];
  #bytes = 0;

  constructor(flush, { maxEvents = 500, maxBytes = 64_000 } = {}) {
    this.flush = flush;
    this.maxEvents = maxEvents;
    this.maxBytes = maxBytes;
  }

  accept(event) {
    const line = `${JSON.stringify(event)}\n`;
    const size = encoder.encode(line).length;
    if (this.#bytes + size > this.maxBytes) this.close();
    this.#lines.push(line);
    this.#bytes += size;
    if (this.#lines.length >= this.maxEvents) this.close();
  }

  close() {
    if (this.#lines.length === 0) return;
    this.flush({ body: this.#lines.join(""), events: this.#lines.length, bytes: this.#bytes });
    this.#lines = [];
    this.#bytes = 0;
  }
}
