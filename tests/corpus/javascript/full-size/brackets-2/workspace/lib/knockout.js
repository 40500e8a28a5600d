import { ensure } from "./errors.js";
import { byRating } from "./seeding.js";

function link(lines) {
  const matches = Array.from({ length: lines.length - 1 }, (_, i) => ({
    number: i + 1,
    sides: i < lines.length / 2 ? lines.slice(i * 2, i * 2 + 2) : [undefined, undefined],
    score: undefined,
    winner: undefined,
  }));
  const onward = (match) => {
    const i = match.number - 1;
    return { next: matches[lines.length / 2 + (i >> 1)], slot: i % 2 };
  };
  return { matches, onward };
}

/**
 * @param {import("./roster.js").Entrant[]} entrants
 * @param {{ placement?: typeof byRating }} [options]
 */
export function createKnockout(entrants, { placement = byRating } = {}) {
  ensure(entrants.length >= 2, "too-few", "a draw needs two entrants");
  const lines = placement(entrants);
  const { matches, onward } = link(lines);

  function settle(match, winner) {
    if (match.winner === winner) return;
    match.winner = winner;
    const { next, slot } = onward(match);
    if (!next) return;
    next.sides[slot] = winner;
    next.score = undefined;
    settle(next, undefined);
  }

  function record(number, score) {
    const match = matches[number - 1];
    ensure(match, "no-match", `there is no match ${number}`);
    ensure(!match.sides.includes(null), "bye", `match ${number} is a bye`);
    ensure(!match.sides.includes(undefined), "not-ready", `match ${number} is still waiting for a player`);
    match.score = score;
    settle(match, match.sides[score.winner]);
    return match;
  }

  function rounds() {
    const all = [];
    for (let from = 0, count = lines.length / 2; count >= 1; from += count, count /= 2) {
      all.push(matches.slice(from, from + count));
    }
    return all;
  }

  for (const match of matches) {
    if (match.sides.includes(null)) settle(match, match.sides.find(Boolean));
  }
  return { record, rounds, champion: () => matches.at(-1).winner?.entrant };
}
