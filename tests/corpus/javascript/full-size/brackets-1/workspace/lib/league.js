import { ensure } from "./errors.js";
import { roundRobin } from "./round-robin.js";
import { computeStandings } from "./standings.js";

export class League {
  results = [];

  constructor(entrants, { legs = 1 } = {}) {
    ensure(entrants.length >= 2, "too-few", "a league needs two entrants");
    ensure(Number.isInteger(legs) && legs >= 1, "legs", "a league has one leg or more");
    this.entrants = entrants;
    this.legs = legs;
    this.rounds = roundRobin(entrants, { legs });
  }

  meetings(a, b) {
    return this.results.filter(({ sides }) => sides.includes(a) && sides.includes(b));
  }

  record(a, b, score) {
    ensure(a !== b && this.entrants.includes(a) && this.entrants.includes(b), "no-match", "that is not a fixture");
    ensure(this.meetings(a, b).length < this.legs, "played", `${a.name} and ${b.name} have already played`);
    this.results.push({ sides: [a, b], score });
  }

  standings() {
    return computeStandings(this.entrants, this.results);
  }
}
