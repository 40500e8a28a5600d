import type { Seat } from './venue';

/** Money is in the smallest unit of the currency. */
export interface Tariff {
  tiers: Record<string, number>;
  /** The share of the full price that each kind of ticket pays. */
  concessions: Record<string, number>;
  feePerTicket: number;
  feeCap: number;
}

export interface QuoteLine {
  seat: Seat;
  kind: string;
  amount: number;
}

export interface Quote {
  lines: QuoteLine[];
  fee: number;
  total: number;
}

function priceOf(seat: Seat, kind: string, tariff: Tariff): number {
  const full = tariff.tiers[seat.tier];
  if (full === undefined) throw new Error(`The tariff has no price for "${seat.tier}"`);
  return Math.round(full * (tariff.concessions[kind] ?? 1));
}

export function quote(seats: readonly Seat[], kinds: Record<string, string>, tariff: Tariff): Quote {
  const lines = seats.map((seat) => {
    const kind = kinds[seat.id] ?? 'adult';
    return { seat, kind, amount: priceOf(seat, kind, tariff) };
  });
  const fee = Math.min(tariff.feeCap, tariff.feePerTicket * lines.length);
  return { lines, fee, total: lines.reduce((sum, line) => sum + line.amount, fee) };
}
