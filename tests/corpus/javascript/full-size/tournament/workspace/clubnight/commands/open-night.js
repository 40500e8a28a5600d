"use strict";

const { CompetitionError, isBetween, winnerOf } = require("../../src");
const { roundLine } = require("../text");

function byScore({ teams, results, byes }) {
  const score = new Map(teams.map((name) => [name, byes.includes(name) ? 1 : 0]));
  for (const result of results) {
    const winner = winnerOf(result);
    for (const name of winner ? [winner] : [result.home, result.away]) {
      score.set(name, score.get(name) + (winner ? 1 : 0.5));
    }
  }
  return [...teams].sort((a, b) => score.get(b) - score.get(a));
}

function pairOff(queue, results) {
  if (queue.length === 0) return [];
  const [first, ...others] = queue;
  for (const candidate of others) {
    if (results.some((result) => isBetween(result, first, candidate))) continue;
    const rest = pairOff(others.filter((name) => name !== candidate), results);
    if (rest) return [[first, candidate], ...rest];
  }
  return null;
}

function nextRound(season) {
  const ranked = byScore(season);
  if (season.results.length === 0 && ranked.length % 2 === 0) {
    const half = ranked.length / 2;
    return { pairs: ranked.slice(0, half).map((name, index) => [name, ranked[half + index]]), bye: null };
  }
  const resting = ranked.length % 2 ? ranked.filter((name) => !season.byes.includes(name)).reverse() : [null];
  for (const bye of resting) {
    const pairs = pairOff(ranked.filter((name) => name !== bye), season.results);
    if (pairs) return { pairs, bye };
  }
  throw new CompetitionError("no round is possible without a rematch");
}

function swiss(season) {
  return [roundLine(nextRound(season))];
}

module.exports = { swiss };
