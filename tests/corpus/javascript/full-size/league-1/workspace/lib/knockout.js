import { CompetitionError } from "./errors.js";

const BYE = Symbol("bye");

function seedOrder(size) {
  let order = [1];
  while (order.length < size) {
    const sum = order.length * 2 + 1;
    order = order.flatMap((seed) => [seed, sum - seed]);
  }
  return order;
}

function winningSide({ score, penalties }) {
  const [home, away] = score[0] === score[1] ? (penalties ?? score) : score;
  if (home === away) return null;
  return home > away ? "home" : "away";
}

export class Knockout {
  #slots;
  #scores;

  /** @param {string[]} entrants best seed first */
  constructor(entrants, scores = {}) {
    this.#slots = seedOrder(entrants.length).map((seed) => entrants[seed - 1] ?? BYE);
    this.#scores = { ...scores };
  }

  /** The ties of each round. Walkovers are left out; a side that is not yet known is null. */
  get rounds() {
    const rounds = [];
    let field = this.#slots;
    while (field.length > 1) {
      const ties = [];
      for (let i = 0; i < field.length; i += 2) {
        const id = `${rounds.length + 1}.${i / 2 + 1}`;
        const tie = { id, home: field[i], away: field[i + 1], result: this.#scores[id] ?? null, winner: null };
        if (tie.away === BYE) tie.winner = tie.home;
        else if (tie.result) tie.winner = tie[winningSide(tie.result)];
        ties.push(tie);
      }
      field = ties.map((tie) => tie.winner);
      rounds.push(ties.filter((tie) => tie.away !== BYE));
    }
    return rounds;
  }

  get champion() {
    return this.rounds.at(-1)?.[0].winner ?? null;
  }

  record(id, result) {
    const rounds = this.rounds;
    const tie = rounds.flat().find((candidate) => candidate.id === id);
    if (!tie) throw new CompetitionError(`There is no tie ${id}`);
    if (!tie.home || !tie.away) throw new CompetitionError(`Tie ${id} is waiting for an earlier result`);
    const side = winningSide(result);
    if (!side) throw new CompetitionError("A cup tie needs a winner");

    this.#scores[id] = result;
    if (tie.winner === tie[side]) return;
    let [round, place] = id.split(".").map(Number);
    while (++round <= rounds.length) {
      place = Math.ceil(place / 2);
      delete this.#scores[`${round}.${place}`];
    }
  }

  toJSON() {
    return { ...this.#scores };
  }
}
