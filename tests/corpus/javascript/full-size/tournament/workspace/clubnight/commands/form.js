"use strict";

const { CompetitionError, Ladder, recordOf } = require("../../src");
const { aligned, formGuide, signed } = require("../text");

function ladderFor({ teams, ratings: known, results }, options) {
  const ladder = new Ladder({ k: Number(options.k ?? 32) });
  teams.forEach((name) => ladder.enter(name, known[name]));
  results.forEach((result) => ladder.record(result));
  return ladder;
}

function ratings(season, options) {
  const ranking = ladderFor(season, options).ranking();
  return aligned(ranking.map(({ name, rating, change }) => [name, rating, signed(change)]));
}

function odds(season, options, [home, away]) {
  if (![home, away].every((name) => season.teams.includes(name))) throw new CompetitionError("name two teams");
  return [`${home} ${Math.round(ladderFor(season, options).chance(home, away) * 100)}%`];
}

function longestUnbeaten(games) {
  let best = 0;
  let run = 0;
  for (const game of games) {
    run = game.scored >= game.conceded ? run + 1 : 0;
    best = Math.max(best, run);
  }
  return best;
}

function newsletter({ teams, results }) {
  if (results.length === 0) return ["No games yet."];
  const margin = (result) => Math.abs(result.homeScore - result.awayScore);
  const rout = results.reduce((widest, result) => (margin(result) > margin(widest) ? result : widest));
  const rows = [...teams].sort().map((name) => {
    const games = recordOf(name, results);
    return [name, formGuide(games), longestUnbeaten(games)];
  });
  return [
    `Result of the term: ${rout.home} ${rout.homeScore}-${rout.awayScore} ${rout.away}`,
    "",
    ...aligned([["Team", "Form", "Unbeaten"], ...rows]),
  ];
}

module.exports = { ratings, odds, newsletter };
