const path = require("node:path");

const { run } = require(path.resolve("clubnight/run.js"));

/** `teams` is a string of one-letter names, or a list of team lines. */
module.exports = function club(command, teams, ...entries) {
  const season = [...[...teams].map((team) => `team ${team}`), ...entries].join("\n");
  return run(season, command.split(" ")).lines.map((line) => line.trim().replace(/ +/g, " "));
};
