import { ensure } from "./errors.js";
import { standardDraw } from "./seeding.js";

/** Single elimination. Matches are numbered from 1, round by round. */
export class Knockout {
  #lines;
  #results = new Map();

  constructor(entrants) {
    ensure(entrants.length >= 2, "too-few", "a draw needs two entrants");
    this.#lines = standardDraw(entrants);
  }

  rounds() {
    const rounds = [];
    let field = this.#lines;
    let number = 0;
    while (field.length > 1) {
      const matches = [];
      for (let i = 0; i < field.length; i += 2) {
        matches.push(this.#describe(++number, [field[i], field[i + 1]]));
      }
      rounds.push(matches);
      field = matches.map((match) => match.winner);
    }
    return rounds;
  }

  /** A side is null for a bye and undefined while its earlier match is unplayed. */
  #describe(number, sides) {
    const bye = sides.includes(null);
    const score = this.#results.get(number);
    const winner = bye ? (sides[0] ?? sides[1]) : sides[score?.winner];
    return { number, sides, bye, score, winner };
  }

  match(number) {
    const match = this.rounds().flat()[number - 1];
    ensure(match, "no-match", `there is no match ${number}`);
    return match;
  }

  /** Recording a different winner wipes the later results that depended on the old one. */
  record(number, score) {
    const match = this.match(number);
    ensure(!match.bye, "bye", `match ${number} is a bye`);
    ensure(match.sides.every(Boolean), "not-ready", `match ${number} is still waiting for a player`);
    if (match.winner && match.score.winner !== score.winner) {
      for (const later of this.rounds().flat().slice(number)) {
        if (later.sides.includes(match.winner)) this.#results.delete(later.number);
      }
    }
    this.#results.set(number, score);
    return this.match(number);
  }

  get champion() {
    return this.rounds().at(-1)[0].winner?.entrant;
  }
}
