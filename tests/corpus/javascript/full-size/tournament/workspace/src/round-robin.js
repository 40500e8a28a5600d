"use strict";

function circleRound(ring, pivot, turn) {
  const at = (offset) => ring[(turn + offset + ring.length) % ring.length];
  const pairs = [turn % 2 === 0 ? [at(0), pivot] : [pivot, at(0)]];
  for (let step = 1; step <= (ring.length - 1) / 2; step++) {
    pairs.push(step % 2 === 0 ? [at(step), at(-step)] : [at(-step), at(step)]);
  }
  return pivot === null ? { pairs: pairs.slice(1), bye: at(0) } : { pairs, bye: null };
}

function mirrored(round) {
  return { ...round, pairs: round.pairs.map(([home, away]) => [away, home]) };
}

/**
 * Everyone meets everyone, by the circle method. Later legs swap home and away.
 * @returns {import("./results").Round[]}
 */
function roundRobin(entrants, { legs = 1 } = {}) {
  const odd = entrants.length % 2 === 1;
  const ring = odd ? entrants : entrants.slice(0, -1);
  const first = ring.map((_, turn) => circleRound(ring, odd ? null : entrants.at(-1), turn));
  return Array.from({ length: legs }, (_, leg) => (leg % 2 === 0 ? first : first.map(mirrored))).flat();
}

module.exports = { roundRobin };
