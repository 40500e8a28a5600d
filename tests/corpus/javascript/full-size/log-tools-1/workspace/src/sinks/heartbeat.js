import { toMillis } from "../config.js";

/** Notices scheduled jobs that fail to report in. */
export class Heartbeat {
  #due = new Map();
  missed = [];

  /** `jobs` maps a job's name to how often it should be heard from. */
  constructor(jobs, { field = "job", grace = "30s" } = {}) {
    this.periods = new Map(Object.entries(jobs).map(([name, every]) => [name, toMillis(every)]));
    this.field = field;
    this.grace = toMillis(grace);
  }

  accept({ time, fields }) {
    if (time === null) return;
    for (const [job, period] of this.periods) {
      let due = this.#due.get(job) ?? time + period;
      while (time > due + this.grace) {
        this.missed.push({ job, due });
        due += period;
      }
      this.#due.set(job, fields[this.field] === job ? time + period : due);
    }
  }
}
