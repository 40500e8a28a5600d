"use strict";

const { recordOf } = require("./results");

const THREE_FOR_A_WIN = { win: 3, draw: 1, loss: 0 };

function tally(name, results, scoring) {
  const row = { name, played: 0, won: 0, drawn: 0, lost: 0, scored: 0, conceded: 0 };
  for (const game of recordOf(name, results)) {
    row.played += 1;
    row.scored += game.scored;
    row.conceded += game.conceded;
    if (game.scored > game.conceded) row.won += 1;
    else if (game.scored < game.conceded) row.lost += 1;
    else row.drawn += 1;
  }
  const points = row.won * scoring.win + row.drawn * scoring.draw + row.lost * scoring.loss;
  return { ...row, difference: row.scored - row.conceded, points };
}

/** A row for each entrant, by points, then difference, then goals, then entry order. */
function standings(entrants, results, scoring = THREE_FOR_A_WIN) {
  return entrants
    .map((name) => tally(name, results, scoring))
    .sort((a, b) => b.points - a.points || b.difference - a.difference || b.scored - a.scored);
}

module.exports = { standings, THREE_FOR_A_WIN };
