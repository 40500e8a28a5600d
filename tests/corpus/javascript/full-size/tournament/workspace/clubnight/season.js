"use strict";

const { parseResult, validate } = require("../src");

/** A season file has `team NAME [RATING]`, `bye NAME` and result lines. */
function readSeason(text) {
  const season = { teams: [], ratings: {}, byes: [], results: [] };
  for (const raw of text.split(/\r?\n/)) {
    const line = raw.replace(/#.*/, "").trim();
    const team = /^team (.+?)(?: (\d+))?$/.exec(line);
    if (team) {
      season.teams.push(team[1]);
      if (team[2]) season.ratings[team[1]] = Number(team[2]);
    } else if (line.startsWith("bye ")) {
      season.byes.push(line.slice(4));
    } else if (line) {
      season.results.push(parseResult(line));
    }
  }
  validate(season.teams, season.results);
  return season;
}

module.exports = { readSeason };
