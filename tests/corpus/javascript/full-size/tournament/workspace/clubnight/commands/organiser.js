"use strict";

const { CompetitionError, isBetween, roundRobin, sharePot, sittings } = require("../../src");
const { aligned } = require("../text");

const GAME_MINUTES = 12;

function minutesOf(text) {
  const parts = /^(\d{1,2}):(\d{2})$/.exec(text);
  if (!parts) throw new CompetitionError(`${text} is not a time`);
  return Number(parts[1]) * 60 + Number(parts[2]);
}

function clock(minutes) {
  return [Math.floor(minutes / 60) % 24, minutes % 60].map((part) => String(part).padStart(2, "0")).join(":");
}

function ordinal(number) {
  const teen = number % 100 >= 11 && number % 100 <= 13;
  return number + ((!teen && ["", "st", "nd", "rd"][number % 10]) || "th");
}

/** What is still to be played, as a running order for the evening. */
function tonight({ teams, results }, options, [from = "19:30"]) {
  const unplayed = roundRobin(teams)
    .flatMap((round) => round.pairs)
    .filter(([home, away]) => !results.some((result) => isBetween(result, home, away)));
  if (unplayed.length === 0) return ["Every game has been played."];
  const start = minutesOf(from);
  const plan = sittings(unplayed, Number(options.count ?? 2));
  return [
    ...plan.map((games, index) => `${clock(start + index * GAME_MINUTES)}  ${games.map((game) => game.join(" v ")).join("  |  ")}`),
    `Finished by ${clock(start + plan.length * GAME_MINUTES)}`,
  ];
}

function prizes({ teams }, options, [fee = "5"]) {
  const weights = teams.length >= 8 ? [5, 3, 2] : [2, 1];
  const shares = sharePot(Math.round(Number(fee) * 100) * teams.length, weights);
  return aligned(shares.map((pence, index) => [ordinal(index + 1), `£${(pence / 100).toFixed(2)}`]));
}

module.exports = { tonight, prizes };
