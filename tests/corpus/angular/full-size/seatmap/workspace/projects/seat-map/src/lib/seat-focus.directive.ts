import { Directive, ElementRef, inject, input, linkedSignal } from '@angular/core';
import type { Row, Seat, Venue } from './venue';

function closestIn(row: Row | undefined, column: number): Seat | undefined {
  return row?.seats.reduce((best, seat) => (Math.abs(seat.column - column) < Math.abs(best.column - column) ? seat : best));
}

function destination({ rows }: Venue, from: Seat, event: KeyboardEvent): Seat | undefined {
  const { seats } = rows[from.row];
  switch (event.key) {
    case 'ArrowLeft':
      return seats[seats.indexOf(from) - 1] ?? from;
    case 'ArrowRight':
      return seats[seats.indexOf(from) + 1] ?? from;
    case 'ArrowUp':
      return closestIn(rows[from.row - 1], from.column) ?? from;
    case 'ArrowDown':
      return closestIn(rows[from.row + 1], from.column) ?? from;
    case 'Home':
      return (event.ctrlKey ? rows[0].seats : seats)[0];
    case 'End':
      return (event.ctrlKey ? rows[rows.length - 1].seats : seats).at(-1);
    default:
      return undefined;
  }
}

/** Makes the plan one tab stop, with arrow keys inside it. */
@Directive({ selector: '[smSeatFocus]', exportAs: 'smSeatFocus', host: { '(keydown)': 'move($event)' } })
export class SeatFocusDirective {
  readonly venue = input.required<Venue>({ alias: 'smSeatFocus' });
  readonly active = linkedSignal(() => this.venue().rows[0].seats[0]);
  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef);

  protected move(event: KeyboardEvent): void {
    const next = destination(this.venue(), this.active(), event);
    if (!next) return;
    event.preventDefault();
    this.active.set(next);
    this.host.nativeElement.querySelector<HTMLElement>(`[data-seat="${next.id}"]`)?.focus();
  }
}
