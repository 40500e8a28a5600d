import { League, readScore } from "drawsheet";
import { required } from "../refusal.js";
import { align, ordinal, scoreLabel, signed } from "../text.js";

const leagueOf = (session) => required(session.league, "start the league first");

function roundLine({ pairs, resting }, index) {
  const matches = pairs.map(([home, away]) => `${home.name} v ${away.name}`).join(", ");
  return `Round ${index + 1}: ${matches}${resting ? ` (${resting.name} rest)` : ""}`;
}

export const leagueCommands = {
  league: {
    usage: "[LEGS]",
    about: "start a round robin",
    run(session, legs = 1) {
      session.league = new League(session.roster.list(), { legs: Number(legs) });
      return session.league.rounds.map(roundLine);
    },
  },
  played: {
    usage: "NAME NAME GAME...",
    about: "record a league match",
    run(session, first, second, ...games) {
      const sides = [first, second].map((name) => session.roster.get(name));
      const score = readScore(games, session.format);
      leagueOf(session).record(...sides, score);
      return `${sides[score.winner].name} win ${scoreLabel(score)}.`;
    },
  },
  table: {
    about: "show the standings",
    run(session) {
      const rows = leagueOf(session)
        .standings()
        .map((row) => [ordinal(row.place), row.entrant.name, row.played, row.wins, signed(row.games), signed(row.points)]);
      return align([["", "", "P", "W", "Games", "Points"], ...rows]);
    },
  },
  grid: {
    about: "show the results as a wall chart",
    run(session) {
      const league = leagueOf(session);
      const cell = (a, b) =>
        league
          .meetings(a, b)
          .map(({ sides, score }) => (sides[0] === a ? score.won : score.won.toReversed()).join("-"))
          .join(" ");
      return align([
        ["", ...league.entrants.map(({ name }) => name.slice(0, 3))],
        ...league.entrants.map((a) => [a.name, ...league.entrants.map((b) => (a === b ? "x" : cell(a, b) || "."))]),
      ]);
    },
  },
};
