export interface Seat {
  readonly id: string;
  readonly row: number;
  /** Position across the plan, counting aisles. */
  readonly column: number;
  readonly tier: string;
  readonly sold: boolean;
  readonly wheelchair: boolean;
}

export interface Row {
  readonly label: string;
  readonly seats: readonly Seat[];
}

export interface Venue {
  readonly rows: readonly Row[];
  readonly columns: number;
}

export interface RowSpec {
  label: string;
  tier: string;
  plan: string;
}

export function parseVenue(specs: readonly RowSpec[]): Venue {
  const rows = specs.map(({ label, tier, plan }, row) => {
    const seats: Seat[] = [];
    [...plan].forEach((mark, column) => {
      if (mark === '_') return;
      if (!'oxw'.includes(mark)) throw new Error(`Row ${label}: unknown mark "${mark}"`);
      seats.push({ id: `${label}${seats.length + 1}`, row, column, tier, sold: mark === 'x', wheelchair: mark === 'w' });
    });
    return { label, seats };
  });
  return { rows, columns: Math.max(...specs.map((spec) => spec.plan.length)) };
}

/** Unbroken stretches of seats that pass `test`. An aisle ends a stretch. */
export function stretches(row: Row, test: (seat: Seat) => boolean): Seat[][] {
  const found: Seat[][] = [];
  for (const seat of row.seats.filter(test)) {
    const open = found.at(-1);
    if (open?.at(-1)?.column === seat.column - 1) open.push(seat);
    else found.push([seat]);
  }
  return found;
}
