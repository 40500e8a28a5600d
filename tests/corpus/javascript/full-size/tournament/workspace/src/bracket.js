"use strict";

const { CompetitionError, isBetween, winnerOf } = require("./results");

const BYE = Symbol("bye");

/** Seed numbers down the first round, so that the top two can only meet in the final. */
function seedLines(size) {
  let lines = [1];
  while (lines.length < size) {
    const total = lines.length * 2 + 1;
    lines = lines.flatMap((seed) => [seed, total - seed]);
  }
  return lines;
}

function decide(top, bottom, results) {
  if (bottom === BYE) return { top, bottom, winner: top, loser: null };
  const result = top && bottom && results.findLast((candidate) => isBetween(candidate, top, bottom));
  if (!result) return { top, bottom, winner: null, loser: null };
  const winner = winnerOf(result);
  if (!winner) throw new CompetitionError(`${top} and ${bottom} cannot draw a knockout match`);
  return { top, bottom, winner, loser: winner === top ? bottom : top };
}

/** Single elimination. `seeds` is best first; places not yet decided are null. */
function knockout(seeds, results, { thirdPlace = false } = {}) {
  let field = seedLines(seeds.length).map((seed) => seeds[seed - 1] ?? BYE);
  const rounds = [];
  while (field.length > 1) {
    const matches = [];
    for (let line = 0; line < field.length; line += 2) matches.push(decide(field[line], field[line + 1], results));
    rounds.push(matches);
    field = matches.map((match) => match.winner);
  }
  const semis = thirdPlace && seeds.length >= 4 ? rounds.at(-2) : null;
  return { rounds, champion: field[0], playoff: semis && decide(semis[0].loser, semis[1].loser, results) };
}

module.exports = { BYE, knockout, seedLines };
