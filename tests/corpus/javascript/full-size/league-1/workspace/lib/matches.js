export const isPlayed = (match) => Array.isArray(match.score);

export function playedInOrder(matches) {
  return matches.filter(isPlayed).sort((a, b) => a.round - b.round);
}

/** A played match from one side's point of view, or null if that team was not in it. */
export function outcomeFor(match, teamId) {
  if (match.home !== teamId && match.away !== teamId) return null;
  const atHome = match.home === teamId;
  const scored = match.score[atHome ? 0 : 1];
  const conceded = match.score[atHome ? 1 : 0];
  return {
    atHome,
    opponent: atHome ? match.away : match.home,
    scored,
    conceded,
    result: scored > conceded ? "won" : scored < conceded ? "lost" : "drawn",
  };
}
