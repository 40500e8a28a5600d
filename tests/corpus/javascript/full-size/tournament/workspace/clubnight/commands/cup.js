"use strict";

const { knockout, snakeGroups } = require("../../src");
const { matchText, stageName } = require("../text");

function cup({ teams, results }, options) {
  const { rounds, champion, playoff } = knockout(teams, results, { thirdPlace: options.third });
  const lines = rounds.map((matches) => `${stageName(matches.length)}: ${matches.map(matchText).join(", ")}`);
  if (playoff) lines.push(`Third place: ${playoff.winner ?? matchText(playoff)}`);
  if (champion) lines.push(`Champion: ${champion}`);
  return lines;
}

function groups({ teams }, options) {
  return snakeGroups(teams, Number(options.count ?? 2)).map(
    (names, index) => `Group ${String.fromCharCode(65 + index)}: ${names.join(", ")}`,
  );
}

module.exports = { cup, groups };
