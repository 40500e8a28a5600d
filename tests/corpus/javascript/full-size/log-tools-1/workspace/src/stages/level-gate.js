import { Severity } from "../severity.js";

export class LevelGate {
  constructor(lowest) {
    this.lowest = Severity.rank(Severity.from(lowest));
  }

  transform(event) {
    return Severity.rank(event.level) >= this.lowest ? event : null;
  }
}
