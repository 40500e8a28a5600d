import { CompetitionError } from "./errors.js";

function singleLeg(ids) {
  const ring = ids.length % 2 ? [...ids] : ids.slice(0, -1);
  const pivot = ids.length % 2 ? null : ids.at(-1);
  const size = ring.length;

  return ring.map((spare, round) => {
    const games = [];
    if (pivot !== null) {
      games.push(round % 2 ? { home: pivot, away: spare } : { home: spare, away: pivot });
    }
    for (let step = 1; step <= size / 2; step++) {
      const ahead = ring[(round + step) % size];
      const behind = ring[(round - step + size) % size];
      games.push(step % 2 ? { home: ahead, away: behind } : { home: behind, away: ahead });
    }
    return { games, resting: pivot === null ? spare : null };
  });
}

/**
 * Everyone plays everyone, by the circle method.
 * @returns {{ number: number, games: { home: string, away: string }[], resting: string | null }[]}
 */
export function roundRobin(ids, { legs = 1 } = {}) {
  if (ids.length < 2) throw new CompetitionError("A league needs at least two teams");
  const first = singleLeg(ids);
  const rounds = [];
  for (let leg = 0; leg < legs; leg++) {
    for (const { games, resting } of first) {
      rounds.push({
        number: rounds.length + 1,
        games: games.map(({ home, away }) => (leg % 2 ? { home: away, away: home } : { home, away })),
        resting,
      });
    }
  }
  return rounds;
}
