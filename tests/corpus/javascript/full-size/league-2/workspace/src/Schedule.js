import { RuleError } from "./RuleError.js";

/** An all-play-all fixture list. Iterate it for `{ round, home, away }`; a rest has no `away`. */
export class Schedule {
  constructor(teams, { meetings = 1 } = {}) {
    if (teams.length < 2) {
      throw new RuleError("too-few", "A schedule needs at least two teams");
    }
    this.seats = teams.length % 2 === 0 ? [...teams] : [null, ...teams];
    this.meetings = meetings;
  }

  get roundsPerCycle() {
    return this.seats.length - 1;
  }

  round(index) {
    const turn = index % this.roundsPerCycle;
    const returnLeg = Math.floor(index / this.roundsPerCycle) % 2 === 1;
    const [fixed, ...moving] = this.seats;
    const seats = [fixed, ...moving.slice(turn), ...moving.slice(0, turn)];

    const fixtures = [];
    for (let i = 0; i < seats.length / 2; i++) {
      const pair = [seats[i], seats[seats.length - 1 - i]];
      const swap = i === 0 ? turn % 2 === 1 : i % 2 === 1;
      if (swap !== returnLeg) pair.reverse();
      const [home, away = null] = pair.filter((team) => team !== null);
      fixtures.push({ round: index + 1, home, away });
    }
    return fixtures;
  }

  *[Symbol.iterator]() {
    for (let index = 0; index < this.roundsPerCycle * this.meetings; index++) {
      yield* this.round(index);
    }
  }
}
