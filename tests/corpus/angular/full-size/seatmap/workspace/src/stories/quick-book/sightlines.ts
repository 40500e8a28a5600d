import type { Seat, SeatRequest, Venue } from 'ngx-seat-map';

// The playhouse stage is high, so the third row sees best.
const BEST_ROW = 2;

function isOpen(seat: Seat | undefined): seat is Seat {
  return seat !== undefined && !seat.sold && !seat.wheelchair;
}

export function bestSightline(venue: Venue, { count, tier }: SeatRequest): Seat[] {
  let winner: Seat[] = [];
  let lowest = Infinity;
  for (const row of venue.rows) {
    const at = (column: number) => row.seats.find((seat) => seat.column === column);
    for (const first of row.seats) {
      if (tier && first.tier !== tier) continue;
      const party = Array.from({ length: count }, (_, offset) => at(first.column + offset)).filter(isOpen);
      if (party.length < count) continue;

      const last = first.column + count - 1;
      const leavesOneLeft = isOpen(at(first.column - 1)) && !isOpen(at(first.column - 2));
      const leavesOneRight = isOpen(at(last + 1)) && !isOpen(at(last + 2));
      if (leavesOneLeft || leavesOneRight) continue;

      const penalty = Math.abs(first.column + last - (venue.columns - 1)) / 2 + 1.5 * Math.abs(first.row - BEST_ROW);
      if (penalty < lowest) [winner, lowest] = [party, penalty];
    }
  }
  return winner;
}
