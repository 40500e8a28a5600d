const COLOURS = new Set(["yellow", "red"]);

function* teamProblems(teams) {
  const seen = new Set();
  for (const team of teams) {
    if (!team.id) yield `${team.name ?? "A team"} has no id`;
    if (seen.has(team.id)) yield `${team.id} is entered twice`;
    seen.add(team.id);
  }
}

function* matchProblems(match, ids) {
  const label = `Round ${match.round}, ${match.home} v ${match.away}`;
  for (const side of [match.home, match.away]) {
    if (!ids.has(side)) yield `${label}: ${side} is not in the league`;
  }
  if (match.home === match.away) yield `${label}: a team cannot play itself`;
  if (match.score && !match.score.every((goals) => Number.isInteger(goals) && goals >= 0)) {
    yield `${label}: the score is not two whole numbers`;
  }
  for (const card of match.cards ?? []) {
    if (card.team !== match.home && card.team !== match.away) yield `${label}: a card for ${card.team}`;
    if (!COLOURS.has(card.colour)) yield `${label}: a ${card.colour} card`;
  }
}

/** Sentences describing what is wrong with a season's data. Empty when all is well. */
export function validate(teams, matches) {
  const ids = new Set(teams.map((team) => team.id));
  return [...teamProblems(teams), ...matches.flatMap((match) => [...matchProblems(match, ids)])];
}
