"use strict";

const { recordOf } = require("../../src");
const { aligned } = require("../text");

/** The shortest beginning of each name, of three letters or more, that no other name shares. */
function abbreviations(names) {
  return names.map((name) => {
    let length = 3;
    const shared = () => names.some((other) => other !== name && other.startsWith(name.slice(0, length)));
    while (length < name.length && shared()) length += 1;
    return name.slice(0, length).toUpperCase();
  });
}

function cell(team, opponent, results) {
  if (team === opponent) return "///";
  const games = recordOf(team, results).filter((game) => game.opponent === opponent);
  return games.map(({ scored, conceded }) => `${scored}-${conceded}`).join(" ") || ".";
}

function wallchart({ teams, results }) {
  const names = [...teams].sort((a, b) => a.localeCompare(b));
  const goals = results.reduce((sum, result) => sum + result.homeScore + result.awayScore, 0);
  return [
    ...aligned([
      ["", ...abbreviations(names)],
      ...names.map((team) => [team, ...names.map((opponent) => cell(team, opponent, results))]),
    ]),
    "",
    results.length ? `${goals} goals, ${(goals / results.length).toFixed(1)} a game` : "No goals yet",
  ];
}

module.exports = { wallchart };
