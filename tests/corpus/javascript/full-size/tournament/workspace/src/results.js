"use strict";

class CompetitionError extends Error {}

/** @typedef {{ home: string, away: string, homeScore: number, awayScore: number }} Result */
/** @typedef {{ pairs: [string, string][], bye: string | null }} Round */

/** @returns {Result} */
function parseResult(line) {
  const parts = /^(.+?)\s+(\d+)\s*[-:]\s*(\d+)\s+(.+)$/.exec(line.trim());
  if (!parts) throw new CompetitionError(`cannot read result "${line.trim()}"`);
  return { home: parts[1], away: parts[4], homeScore: Number(parts[2]), awayScore: Number(parts[3]) };
}

function winnerOf({ home, away, homeScore, awayScore }) {
  if (homeScore === awayScore) return null;
  return homeScore > awayScore ? home : away;
}

function isBetween(result, a, b) {
  return (result.home === a && result.away === b) || (result.home === b && result.away === a);
}

/** An entrant's results, each from that entrant's side. */
function recordOf(name, results) {
  return results.flatMap(({ home, away, homeScore, awayScore }) => {
    if (home === name) return [{ opponent: away, scored: homeScore, conceded: awayScore }];
    return away === name ? [{ opponent: home, scored: awayScore, conceded: homeScore }] : [];
  });
}

function validate(entrants, results) {
  if (entrants.length < 2) throw new CompetitionError("at least two entrants are needed");
  const twice = entrants.find((name, index) => entrants.indexOf(name) !== index);
  if (twice) throw new CompetitionError(`${twice} is entered twice`);
  for (const name of results.flatMap((result) => [result.home, result.away])) {
    if (!entrants.includes(name)) throw new CompetitionError(`${name} is not entered`);
  }
}

module.exports = { CompetitionError, parseResult, winnerOf, isBetween, recordOf, validate };
