const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** Matches played and won, and the differences in games and points, for each entrant. */
export function totals(entrants, results) {
  return entrants.map((entrant) => {
    const own = results
      .map(({ sides, score }) => ({ side: sides.indexOf(entrant), score }))
      .filter(({ side }) => side >= 0);
    const lead = (pair, side) => pair[side] - pair[1 - side];
    return {
      entrant,
      played: own.length,
      wins: own.filter(({ side, score }) => score.winner === side).length,
      games: sum(own.map(({ side, score }) => lead(score.won, side))),
      points: sum(own.flatMap(({ side, score }) => score.games.map((game) => lead(game, side)))),
    };
  });
}

export function compareRows(a, b) {
  const key = ["wins", "games", "points"].find((name) => a[name] !== b[name]);
  return key ? b[key] - a[key] : 0;
}
