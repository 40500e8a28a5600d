import { RuleError } from "./RuleError.js";

class Tie {
  goals = null;
  shootout = null;
  winner = null;
  parent = null;

  constructor(stage, place, feeders) {
    this.stage = stage;
    this.code = `${stage}.${place}`;
    this.feeders = feeders;
    for (const feeder of feeders) feeder.parent = this;
  }

  get teams() {
    return this.feeders.map((feeder) => feeder.winner);
  }
}

/** A seeded single-elimination tree. */
export class Bracket {
  #ties = [];

  constructor(seeds) {
    this.stages = Math.ceil(Math.log2(Math.max(seeds.length, 1)));
    this.root = this.#grow(seeds, 1, this.stages, 1);
  }

  #grow(seeds, seed, stage, place) {
    const rival = 2 ** (this.stages - stage + 1) + 1 - seed;
    if (stage === 0 || rival > seeds.length) return { winner: seeds[seed - 1] };
    const tie = new Tie(stage, place, [
      this.#grow(seeds, seed, stage - 1, place * 2 - 1),
      this.#grow(seeds, rival, stage - 1, place * 2),
    ]);
    this.#ties.push(tie);
    return tie;
  }

  tiesAt(stage) {
    return this.#ties.filter((tie) => tie.stage === stage);
  }

  get winner() {
    return this.root.winner;
  }

  play(code, goals, shootout = null) {
    const tie = this.#ties.find((other) => other.code === code);
    if (!tie) throw new RuleError("unknown-tie", `No tie is numbered ${code}`);
    if (tie.teams.includes(null)) throw new RuleError("not-ready", "Both teams must be known first");

    const lead = goals[0] - goals[1] || (shootout ? shootout[0] - shootout[1] : 0);
    if (lead === 0) throw new RuleError("level", "A level tie goes to penalties");

    const winner = tie.teams[lead > 0 ? 0 : 1];
    if (winner !== tie.winner) {
      for (let later = tie.parent; later; later = later.parent) {
        Object.assign(later, { goals: null, shootout: null, winner: null });
      }
    }
    Object.assign(tie, { goals, shootout, winner });
  }
}
