/**
 * Everyone against everyone, by the circle method. With an odd field one entrant rests
 * each round. Every second leg repeats the first with the ends swapped.
 */
export function roundRobin(entrants, { legs = 1 } = {}) {
  const seats = entrants.length % 2 ? [null, ...entrants] : [...entrants];
  const first = [];
  for (let round = 0; round < seats.length - 1; round++) {
    first.push(pairUp(seats, round));
    seats.splice(1, 0, seats.pop());
  }
  return Array.from({ length: legs }, (_, leg) => (leg % 2 ? first.map(swapEnds) : first)).flat();
}

function pairUp(seats, round) {
  const pairs = [];
  let resting = null;
  for (let i = 0; i < seats.length / 2; i++) {
    const pair = [seats[i], seats[seats.length - 1 - i]];
    if (pair[0] === null) resting = pair[1];
    else pairs.push(i === 0 && round % 2 ? pair.reverse() : pair);
  }
  return { pairs, resting };
}

function swapEnds({ pairs, resting }) {
  return { pairs: pairs.map(([home, away]) => [away, home]), resting };
}
