import { computed, signal } from '@angular/core';
import { type SeatFinder, type SeatRequest, nearestToStage } from './finder';
import { type Refusal, refusalFor, strandedBy } from './rules';
import type { Seat, Venue } from './venue';

export interface BookingOptions {
  limit: number;
  finder: SeatFinder;
}

const DEFAULTS: BookingOptions = { limit: 6, finder: nearestToStage };

/** One customer's choice of seats. */
export class Booking {
  private readonly options: BookingOptions;
  private readonly chosen = signal<readonly Seat[]>([]);

  readonly refusal = signal<Refusal | null>(null);
  readonly seats = computed(() => [...this.chosen()].sort((a, b) => a.row - b.row || a.column - b.column));
  readonly stranded = computed(() => strandedBy(this.venue, this.chosen()));
  readonly ready = computed(() => this.chosen().length > 0 && this.stranded().length === 0);

  constructor(
    readonly venue: Venue,
    options: Partial<BookingOptions> = {},
  ) {
    this.options = { ...DEFAULTS, ...options };
  }

  has(seat: Seat): boolean {
    return this.chosen().includes(seat);
  }

  toggle(seat: Seat): void {
    if (this.has(seat)) {
      this.refusal.set(null);
      this.chosen.update((seats) => seats.filter((other) => other !== seat));
      return;
    }
    this.refusal.set(refusalFor(seat, this.chosen(), this.options.limit));
    if (!this.refusal()) this.chosen.update((seats) => [...seats, seat]);
  }

  suggest(request: SeatRequest): boolean {
    this.chosen.set(this.options.finder(this.venue, request));
    return this.chosen().length > 0;
  }

  release(): void {
    this.chosen.set([]);
    this.refusal.set(null);
  }
}
