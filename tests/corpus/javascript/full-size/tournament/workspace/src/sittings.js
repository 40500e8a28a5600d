"use strict";

const { CompetitionError } = require("./results");

/**
 * Fit games onto a limited number of pitches. Nobody is in two games at once, and
 * a game whose teams have just played waits if another can go first.
 * @param {[string, string][]} games
 * @returns {[string, string][][]}
 */
function sittings(games, pitches) {
  if (!(pitches >= 1)) throw new CompetitionError("at least one pitch is needed");
  const waiting = [...games];
  const plan = [];
  while (waiting.length > 0) {
    const tired = new Set(plan.at(-1)?.flat());
    const fatigue = (game) => game.filter((name) => tired.has(name)).length;
    const sitting = [];
    for (const game of [...waiting].sort((a, b) => fatigue(a) - fatigue(b))) {
      const clash = sitting.flat().some((name) => game.includes(name));
      if (clash || sitting.length >= pitches) continue;
      sitting.push(game);
      waiting.splice(waiting.indexOf(game), 1);
    }
    plan.push(sitting);
  }
  return plan;
}

module.exports = { sittings };
