/** Playing time, leaving out pauses. */
export class Stopwatch {
  #banked = 0;
  #since = null;

  constructor(now = Date.now) {
    this.now = now;
  }

  get seconds() {
    const running = this.#since === null ? 0 : this.now() - this.#since;
    return Math.floor((this.#banked + running) / 1000);
  }

  start() {
    this.#since ??= this.now();
  }

  pause() {
    if (this.#since === null) return;
    this.#banked += this.now() - this.#since;
    this.#since = null;
  }
}
