import { ConfigError, toMillis } from "../config.js";
import { Severity } from "../severity.js";

/** Raises an incident while `threshold` or more events fall inside a sliding window. */
export class Monitor {
  #lanes = new Map();
  incidents = [];

  constructor({ level = "error", threshold, window, groupBy, onOpen = () => {} }) {
    if (!Severity.rank(level)) throw new ConfigError(`unknown level ${level}`);
    this.level = level;
    this.threshold = threshold;
    this.window = typeof window === "string" ? toMillis(window) : window;
    this.groupBy = groupBy;
    this.onOpen = onOpen;
  }

  accept(event) {
    if (event.time === null || Severity.rank(event.level) < Severity.rank(this.level)) return;
    const group = this.groupBy && (event.fields[this.groupBy] ?? "unknown");
    if (!this.#lanes.has(group)) this.#lanes.set(group, { recent: [], open: null });
    const lane = this.#lanes.get(group);
    this.#expire(lane, event.time);
    lane.recent.push(event.time);
    if (lane.recent.length < this.threshold) return;
    if (!lane.open) {
      lane.open = { group, openedAt: event.time, closedAt: null, peak: 0 };
      this.incidents.push(lane.open);
      this.onOpen(lane.open);
    }
    lane.open.peak = Math.max(lane.open.peak, lane.recent.length);
  }

  close() {
    for (const lane of this.#lanes.values()) this.#expire(lane, Infinity);
  }

  #expire(lane, now) {
    while (lane.recent.length > 0 && lane.recent[0] + this.window <= now) {
      const leftAt = lane.recent.shift() + this.window;
      if (lane.open && lane.recent.length < this.threshold) {
        lane.open.closedAt = leftAt;
        lane.open = null;
      }
    }
  }
}
