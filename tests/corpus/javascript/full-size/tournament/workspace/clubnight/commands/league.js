"use strict";

const { roundRobin, standings } = require("../../src");
const { aligned, roundLine, signed } = require("../text");

function fixtures({ teams }, options) {
  const rounds = roundRobin(teams, { legs: Number(options.legs ?? 1) });
  return rounds.map((round, index) => `Round ${index + 1}: ${roundLine(round)}`);
}

// Club rule 7: teams level on points are separated by the games among themselves.
function applyRuleSeven(rows, results, scoring) {
  const ordered = [];
  for (const points of new Set(rows.map((row) => row.points))) {
    const level = rows.filter((row) => row.points === points);
    const names = level.map((row) => row.name);
    const among = results.filter(({ home, away }) => names.includes(home) && names.includes(away));
    const earned = Object.fromEntries(names.map((name) => [name, 0]));
    for (const { home, away, homeScore, awayScore } of among) {
      if (homeScore === awayScore) {
        earned[home] += scoring.draw;
        earned[away] += scoring.draw;
      } else {
        earned[homeScore > awayScore ? home : away] += scoring.win;
      }
    }
    ordered.push(...level.sort((a, b) => earned[b.name] - earned[a.name]));
  }
  return ordered;
}

function table({ teams, results }, options) {
  const scoring = { win: Number(options.win ?? 3), draw: 1, loss: 0 };
  const rows = applyRuleSeven(standings(teams, results, scoring), results, scoring);
  return aligned([
    ["#", "Team", "P", "W", "D", "L", "GD", "Pts"],
    ...rows.map((r, index) => [index + 1, r.name, r.played, r.won, r.drawn, r.lost, signed(r.difference), r.points]),
  ]);
}

module.exports = { fixtures, table };
