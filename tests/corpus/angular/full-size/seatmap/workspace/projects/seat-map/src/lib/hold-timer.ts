import { DestroyRef, computed, effect, inject, signal, untracked } from '@angular/core';
import type { Booking } from './booking';

export interface HoldOptions {
  seconds: number;
  warnAt: number;
  extension: number;
}

/**
 * Starts with the first seat, and gives the seats back when time is up.
 * Create it in an injection context.
 */
export class HoldTimer {
  readonly remaining = signal<number | null>(null);
  readonly expired = signal(false);
  readonly urgent = computed(() => (this.remaining() ?? Infinity) <= this.options.warnAt);
  readonly canExtend = computed(() => this.urgent() && !this.extended());

  private readonly extended = signal(false);
  private deadline = 0;
  private handle?: ReturnType<typeof setInterval>;

  constructor(
    private readonly booking: Booking,
    private readonly options: HoldOptions,
  ) {
    const holding = computed(() => booking.seats().length > 0);
    effect(() => untracked(holding() ? () => this.start() : () => this.stop()));
    inject(DestroyRef).onDestroy(() => this.stop());
  }

  extend(): void {
    if (!this.canExtend()) return;
    this.extended.set(true);
    this.deadline += this.options.extension * 1000;
    this.tick();
  }

  private start(): void {
    this.deadline = Date.now() + this.options.seconds * 1000;
    this.expired.set(false);
    this.extended.set(false);
    this.handle = setInterval(() => this.tick(), 250);
    this.tick();
  }

  private tick(): void {
    const left = Math.ceil((this.deadline - Date.now()) / 1000);
    if (left > 0) {
      this.remaining.set(left);
      return;
    }
    this.stop();
    this.expired.set(true);
    this.booking.release();
  }

  private stop(): void {
    clearInterval(this.handle);
    this.remaining.set(null);
  }
}
