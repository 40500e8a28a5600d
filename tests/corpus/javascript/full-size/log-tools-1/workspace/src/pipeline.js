import { Decoder } from "./decode/decoder.js";

export class Pipeline {
  #stages = [];
  #sinks = [];
  #decoder;

  constructor({ formats } = {}) {
    this.#decoder = new Decoder((event) => this.#deliver(event), formats);
  }

  through(...stages) {
    this.#stages.push(...stages);
    return this;
  }

  /** A sink is an object with `accept`, or just a function. */
  into(...sinks) {
    this.#sinks.push(...sinks.map((sink) => (typeof sink === "function" ? { accept: sink } : sink)));
    return this;
  }

  write(chunk) {
    this.#decoder.write(chunk);
    return this;
  }

  end() {
    this.#decoder.end();
    for (const sink of this.#sinks) sink.close?.();
  }

  #deliver(event) {
    let current = event;
    for (const stage of this.#stages) {
      current = stage.transform(current);
      if (current === null) return;
    }
    for (const sink of this.#sinks) sink.accept(current);
  }
}
