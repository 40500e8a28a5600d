"use strict";

const { parseArgs } = require("node:util");
const { CompetitionError } = require("../src");
const { cup, groups } = require("./commands/cup");
const { newsletter, odds, ratings } = require("./commands/form");
const { fixtures, table } = require("./commands/league");
const { swiss } = require("./commands/open-night");
const { prizes, tonight } = require("./commands/organiser");
const { wallchart } = require("./commands/wallchart");
const { readSeason } = require("./season");

const COMMANDS = { fixtures, table, cup, groups, swiss, ratings, odds, newsletter, tonight, prizes, wallchart };

const OPTIONS = {
  legs: { type: "string" },
  win: { type: "string" },
  count: { type: "string" },
  k: { type: "string" },
  third: { type: "boolean" },
};

function run(seasonText, argv) {
  try {
    const { values, positionals } = parseArgs({ args: argv, options: OPTIONS, allowPositionals: true });
    const [name, ...rest] = positionals;
    if (!Object.hasOwn(COMMANDS, name)) return { code: 2, lines: [`commands: ${Object.keys(COMMANDS).join(", ")}`] };
    return { code: 0, lines: COMMANDS[name](readSeason(seasonText), values, rest) };
  } catch (error) {
    if (error instanceof CompetitionError || error.code?.startsWith("ERR_PARSE_ARGS")) {
      return { code: 1, lines: [error.message] };
    }
    throw error;
  }
}

module.exports = { run };
