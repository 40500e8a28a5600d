import { daysBetween } from "../lib/index.js";

const DAILY = 2;

export class Habit {
  day = null;
  done = 0;
  run = 0;
  record = 0;
  spare = 0;

  constructor(saved) {
    Object.assign(this, saved);
  }

  rollTo(day) {
    if (this.day === day) return;
    const skipped = this.day ? daysBetween(this.day, day) - (this.done >= DAILY ? 1 : 0) : 0;
    if (skipped > this.spare) this.run = 0;
    this.spare = Math.max(0, this.spare - skipped);
    this.day = day;
    this.done = 0;
  }

  tick(day) {
    this.rollTo(day);
    if (++this.done !== DAILY) return;
    this.run++;
    if (this.run > this.record) this.record = this.run;
    if (this.run % 5 === 0 && this.spare < 2) this.spare++;
  }

  get left() {
    return Math.max(0, DAILY - this.done);
  }
}
