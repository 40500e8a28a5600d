/** Strongest first. Equal and unrated entrants stay in order of entry. */
export function rankEntrants(entrants) {
  const rated = entrants.filter((entrant) => entrant.rating !== null);
  const unrated = entrants.filter((entrant) => entrant.rating === null);
  return [...rated.sort((a, b) => b.rating - a.rating), ...unrated];
}

/** Seed numbers from the top line of the draw to the bottom: 1 4 2 3 for four lines. */
export function seedOrder(lines) {
  let order = [1];
  while (order.length < lines) {
    const sum = order.length * 2 + 1;
    order = order.flatMap((seed) => [seed, sum - seed]);
  }
  return order;
}

/** One `{ entrant, seed }` for each line, or null for a bye. The byes fall to the top seeds. */
export function standardDraw(entrants) {
  const ranked = rankEntrants(entrants);
  return seedOrder(ranked.length).map((seed) => (seed <= ranked.length ? { entrant: ranked[seed - 1], seed } : null));
}
