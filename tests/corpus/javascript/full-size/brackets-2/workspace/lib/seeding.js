// A placement turns the entrants into the lines of a draw: { entrant, seed }, or null for a bye.

function seedAt(line, size) {
  if (size === 1) return 1;
  const parent = seedAt(line >> 1, size / 2);
  return line % 2 === 0 ? parent : size + 1 - parent;
}

function spread(ordered) {
  const size = 2 ** Math.ceil(Math.log2(ordered.length));
  return Array.from({ length: size }, (_, line) => {
    const seed = seedAt(line, size);
    return seed > ordered.length ? null : { entrant: ordered[seed - 1], seed };
  });
}

/** The higher the rating, the later the meeting. */
export function byRating(entrants) {
  const strength = (entrant) => entrant.rating ?? Number.MIN_SAFE_INTEGER;
  return spread(entrants.toSorted((a, b) => strength(b) - strength(a)));
}

/** Names out of a hat. */
export function byLot(entrants, random = Math.random) {
  const hat = [...entrants];
  return spread(entrants.map(() => hat.splice(Math.floor(random() * hat.length), 1)[0]));
}
