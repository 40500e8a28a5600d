import { League, compareRows } from "drawsheet";
import { required } from "../refusal.js";
import { fromCard } from "../scorecard.js";
import { align, ordinal, scoreLabel, signed } from "../text.js";

const leagueOf = (session) => required(session.league, "start the league first");

function roundLine({ pairs, resting }, index) {
  const matches = pairs.map(([home, away]) => `${home.name} v ${away.name}`).join(", ");
  return `Round ${index + 1}: ${matches}${resting ? ` (${resting.name} rest)` : ""}`;
}

function noticeBoard(league) {
  const blocks = new Map();
  for (const row of league.standings()) blocks.set(row.wins, [...(blocks.get(row.wins) ?? []), row]);

  const lines = [];
  for (const block of blocks.values()) {
    const scalps = (row) =>
      block
        .filter((rival) => rival !== row)
        .flatMap((rival) => league.meetings(row.entrant, rival.entrant))
        .filter(({ sides, score }) => sides[score.winner] === row.entrant).length;
    let above = null;
    for (const row of block.toSorted((a, b) => scalps(b) - scalps(a))) {
      const level = above && scalps(above) === scalps(row) && compareRows(above, row) === 0;
      lines.push({ row, place: level ? lines.at(-1).place : lines.length + 1 });
      above = row;
    }
  }
  return lines;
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
      const score = fromCard(session.format, games);
      leagueOf(session).record(...sides, score);
      return `${sides[score.winner].name} win ${scoreLabel(score)}.`;
    },
  },
  table: {
    about: "show the standings",
    run(session) {
      const rows = noticeBoard(leagueOf(session)).map(({ place, row }) => [
        ordinal(place),
        row.entrant.name,
        row.played,
        row.wins,
        signed(row.games),
        signed(row.points),
      ]);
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
