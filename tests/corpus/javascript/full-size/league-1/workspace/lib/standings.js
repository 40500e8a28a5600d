import { isPlayed, outcomeFor } from "./matches.js";

function record(teamId, matches, rules) {
  const row = { team: teamId, played: 0, won: 0, drawn: 0, lost: 0, scored: 0, conceded: 0 };
  for (const match of matches) {
    const outcome = outcomeFor(match, teamId);
    if (!outcome) continue;
    row.played += 1;
    row[outcome.result] += 1;
    row.scored += outcome.scored;
    row.conceded += outcome.conceded;
  }
  row.difference = row.scored - row.conceded;
  row.points = row.won * rules.win + row.drawn * rules.draw;
  return row;
}

/** Each gives a number for a row, among the rows it is still level with. Higher is better. */
export const tiebreaks = {
  points: (row) => row.points,
  difference: (row) => row.difference,
  scored: (row) => row.scored,
  wins: (row) => row.won,
  headToHead(row, level, matches, rules) {
    const ids = new Set(level.map((other) => other.team));
    const among = matches.filter((match) => ids.has(match.home) && ids.has(match.away));
    return record(row.team, among, rules).points;
  },
};

function separate(level, criteria, matches, rules) {
  if (level.length < 2 || criteria.length === 0) return level;
  const [criterion, ...later] = criteria;
  const groups = new Map();
  for (const row of level) {
    const value = tiebreaks[criterion](row, level, matches, rules);
    groups.set(value, [...(groups.get(value) ?? []), row]);
  }
  return [...groups]
    .sort(([a], [b]) => b - a)
    .flatMap(([, group]) => separate(group, later, matches, rules));
}

export function standings(teams, matches, options = {}) {
  const rules = { win: 3, draw: 1, order: ["points", "difference", "scored"], ...options };
  const played = matches.filter(isPlayed);
  const rows = teams.map((team) => {
    const row = record(team.id, played, rules);
    return { ...row, points: row.points - (team.deducted ?? 0) };
  });
  return separate(rows, rules.order, played, rules).map((row, i) => ({ ...row, position: i + 1 }));
}
