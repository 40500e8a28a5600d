function tally(entrants, results) {
  const rows = new Map(entrants.map((entrant) => [entrant, { entrant, played: 0, wins: 0, games: 0, points: 0 }]));
  for (const { sides, score } of results) {
    if (!sides.every((entrant) => rows.has(entrant))) continue;
    sides.forEach((entrant, side) => {
      const row = rows.get(entrant);
      row.played += 1;
      row.wins += score.winner === side ? 1 : 0;
      row.games += score.won[side] - score.won[1 - side];
      for (const game of score.games) row.points += game[side] - game[1 - side];
    });
  }
  return [...rows.values()];
}

function winsAmongEquals(row, rows, results) {
  const equals = rows.filter((other) => other.wins === row.wins).map((other) => other.entrant);
  return tally(equals, results).find((other) => other.entrant === row.entrant).wins;
}

/** Wins, then wins against those level on wins, then game difference, then point difference. */
export function computeStandings(entrants, results) {
  const rows = tally(entrants, results);
  const direct = new Map(rows.map((row) => [row, winsAmongEquals(row, rows, results)]));
  const compare = (a, b) => b.wins - a.wins || direct.get(b) - direct.get(a) || b.games - a.games || b.points - a.points;
  rows.sort(compare);
  return rows.map((row) => ({ ...row, place: rows.findIndex((other) => compare(other, row) === 0) + 1 }));
}
