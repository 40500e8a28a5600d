import { type Seat, type Venue, stretches } from './venue';

export interface SeatRequest {
  count: number;
  tier?: string;
}

export type SeatFinder = (venue: Venue, request: SeatRequest) => Seat[];

function* windows(stretch: Seat[], count: number): Generator<Seat[]> {
  for (let start = 0; start + count <= stretch.length; start++) {
    const after = stretch.length - start - count;
    if (start !== 1 && after !== 1) yield stretch.slice(start, start + count);
  }
}

function distanceFromIdeal(venue: Venue, block: Seat[]): number {
  const middle = (block[0].column + block[block.length - 1].column) / 2;
  return Math.hypot(middle - (venue.columns - 1) / 2, block[0].row * 2);
}

/** The block of adjacent seats nearest to the middle of the stage. */
export const nearestToStage: SeatFinder = (venue, { count, tier }) => {
  const open = (seat: Seat) => !seat.sold && !seat.wheelchair && (!tier || seat.tier === tier);
  const blocks = venue.rows.flatMap((row) => stretches(row, open)).flatMap((stretch) => [...windows(stretch, count)]);
  blocks.sort((a, b) => distanceFromIdeal(venue, a) - distanceFromIdeal(venue, b));
  return blocks[0] ?? [];
};
