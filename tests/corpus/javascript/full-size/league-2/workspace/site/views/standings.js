import { clubLink, row, sheet, withSign } from "./common.js";

function published(lines, results) {
  const pointsOf = new Map(lines.map((line) => [line.team, line.points]));
  const extra = new Map(lines.map((line) => [line.team, 0]));
  for (const result of results) {
    if (pointsOf.get(result.home) !== pointsOf.get(result.away)) continue;
    for (const [team, scored, conceded] of result.sides) {
      if (scored >= conceded) extra.set(team, extra.get(team) + (scored > conceded ? 3 : 1));
    }
  }
  return lines.toSorted((a, b) => b.points - a.points || extra.get(b.team) - extra.get(a.team));
}

export default {
  path: /^\/standings$/,
  title: "League table",
  render({ table, results, clubs }) {
    const rows = published(table.rows(), results).map((line, i) =>
      row(
        i + 1,
        clubLink(clubs.get(line.team)),
        line.games,
        line.wins,
        line.draws,
        line.losses,
        withSign(line.goalDifference),
        line.points,
      ),
    );
    return sheet(["Pos", "Club", "Pld", "W", "D", "L", "+/-", "Pts"], rows);
  },
};
