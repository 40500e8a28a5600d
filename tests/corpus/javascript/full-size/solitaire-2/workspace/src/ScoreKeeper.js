const SYSTEMS = {
  standard: { start: 0, floor: 0, home: 10, back: -15, fromWaste: 5, reveal: 5, redeal: { 1: -100, 3: -20 } },
  vegas: { start: -52, floor: -Infinity, home: 5, back: -5, fromWaste: 0, reveal: 0, redeal: { 1: 0, 3: 0 } },
};

export class ScoreKeeper {
  #totals;

  constructor(system = "standard", draw = 1) {
    this.values = SYSTEMS[system];
    if (!this.values) throw new TypeError(`Unknown scoring system: ${system}`);
    this.draw = draw;
    this.#totals = [this.values.start];
  }

  get total() {
    return this.#totals.at(-1);
  }

  worth(action) {
    const { values } = this;
    if (action.type === "redeal") return values.redeal[this.draw];
    if (action.type !== "transfer") return 0;
    const bonus = action.revealed ? values.reveal : 0;
    if (action.target.kind === "foundation") return values.home + bonus;
    if (action.source.kind === "foundation") return values.back;
    return action.source.kind === "waste" ? values.fromWaste : bonus;
  }

  record(action) {
    this.#totals.push(Math.max(this.values.floor, this.total + this.worth(action)));
  }

  rollBack() {
    if (this.#totals.length > 1) this.#totals.pop();
  }
}
