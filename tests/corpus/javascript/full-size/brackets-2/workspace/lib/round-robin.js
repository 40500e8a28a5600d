function bergerRound(entrants, round) {
  const ring = entrants.length % 2 ? entrants.length : entrants.length - 1;
  const at = (offset) => entrants[(round + offset + ring) % ring];
  const pivot = entrants[ring];
  const pairs = [];
  if (pivot) pairs.push(round % 2 ? [pivot, at(0)] : [at(0), pivot]);
  for (let step = 1; step <= (ring - 1) / 2; step++) {
    pairs.push(step % 2 ? [at(step), at(-step)] : [at(-step), at(step)]);
  }
  return { pairs, resting: pivot ? null : at(0) };
}

/** Rounds of `[home, away]` pairs in which everyone meets everyone `legs` times. */
export function roundRobin(entrants, { legs = 1 } = {}) {
  const perLeg = entrants.length - 1 + (entrants.length % 2);
  const rounds = [];
  for (let n = 0; n < perLeg * legs; n++) {
    const round = bergerRound(entrants, n % perLeg);
    if (Math.floor(n / perLeg) % 2) round.pairs.forEach((pair) => pair.reverse());
    rounds.push(round);
  }
  return rounds;
}
