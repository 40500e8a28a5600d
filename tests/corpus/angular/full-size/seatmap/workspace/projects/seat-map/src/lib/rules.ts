import { type Seat, type Venue, stretches } from './venue';

export type Refusal = { reason: 'sold'; seat: Seat } | { reason: 'limit'; limit: number };

export function refusalFor(seat: Seat, chosen: readonly Seat[], limit: number): Refusal | null {
  if (seat.sold) return { reason: 'sold', seat };
  return chosen.length >= limit ? { reason: 'limit', limit } : null;
}

/** Free seats that this choice would leave on their own, and so hard to sell. */
export function strandedBy(venue: Venue, chosen: readonly Seat[]): Seat[] {
  const besideChoice = (seat: Seat) =>
    chosen.some((other) => other.row === seat.row && Math.abs(other.column - seat.column) === 1);
  return venue.rows
    .flatMap((row) => stretches(row, (seat) => !seat.sold && !chosen.includes(seat)))
    .filter((stretch) => stretch.length === 1)
    .flat()
    .filter((seat) => !seat.wheelchair && besideChoice(seat));
}
