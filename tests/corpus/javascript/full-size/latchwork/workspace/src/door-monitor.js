/** Follows one door's contact and says when it needs attention. */
export class DoorMonitor {
  #releasedAt = -Infinity;
  #openedAt = null;
  #forced = false;

  constructor({ releaseMs = 8_000, heldMs = 45_000 } = {}) {
    this.releaseMs = releaseMs;
    this.heldMs = heldMs;
  }

  release(at) {
    this.#releasedAt = at;
  }

  contact(open, at) {
    if (!open) {
      this.#openedAt = null;
      this.#releasedAt = -Infinity;
    } else if (this.#openedAt === null) {
      this.#openedAt = at;
      this.#forced ||= at - this.#releasedAt > this.releaseMs;
    }
  }

  acknowledge() {
    this.#forced = false;
  }

  /** @returns {"secure" | "released" | "open" | "held" | "forced"} */
  state(at) {
    if (this.#forced) return "forced";
    if (this.#openedAt !== null) return at - this.#openedAt > this.heldMs ? "held" : "open";
    return at - this.#releasedAt <= this.releaseMs ? "released" : "secure";
  }
}
