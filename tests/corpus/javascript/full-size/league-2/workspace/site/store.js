import { Bracket, EloPool, LeagueTable, Result } from "../src/index.js";
import { Club } from "./models/Club.js";

/** Everything the pages read, built once from a season file. */
export function openStore(season) {
  const clubs = new Map(season.teams.map((team) => [team.id, new Club(team)]));
  const table = new LeagueTable(clubs.keys());
  const elo = new EloPool();
  const results = [];

  for (const team of season.teams) {
    if (team.deducted) table.penalise(team.id, team.deducted);
    if (team.rating) elo.seed(team.id, team.rating);
  }

  const matches = season.matches.toSorted((a, b) => a.round - b.round);
  for (const match of matches.filter((entry) => entry.score)) {
    const result = new Result(match.home, match.away, ...match.score);
    results.push(result);
    table.add(result);
    elo.add(result);
    clubs.get(match.home).host(clubs.get(match.away), match);
  }

  const bracket = new Bracket(season.cup.entrants);
  for (const [code, saved] of Object.entries(season.cup.scores).sort()) {
    bracket.play(code, saved.score, saved.penalties);
  }

  return {
    name: season.name,
    clubs,
    table,
    elo,
    results,
    bracket,
    upcoming: matches.filter((entry) => !entry.score),
  };
}
