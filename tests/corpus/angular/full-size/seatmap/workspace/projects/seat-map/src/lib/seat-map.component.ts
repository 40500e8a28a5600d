import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { Booking } from './booking';
import { SeatFocusDirective } from './seat-focus.directive';
import type { Seat } from './venue';

@Component({
  selector: 'sm-seat-map',
  imports: [SeatFocusDirective],
  changeDetection: ChangeDetectionStrategy.OnPush,
  styleUrl: './seat-map.component.css',
  template: `
    @let venue = booking().venue;
    <div class="stage">Stage</div>
    <div role="grid" aria-label="Seats" [smSeatFocus]="venue" #roving="smSeatFocus">
      @for (row of venue.rows; track row.label) {
        <div role="row" [style.--columns]="venue.columns">
          <span role="rowheader">{{ row.label }}</span>
          @for (seat of row.seats; track seat.id) {
            <button
              role="gridcell"
              [attr.data-seat]="seat.id"
              [attr.aria-label]="describe(seat)"
              [attr.aria-selected]="booking().has(seat)"
              [attr.aria-disabled]="seat.sold"
              [class.stranded]="booking().stranded().includes(seat)"
              [style.grid-column]="seat.column + 2"
              [style.--tier]="colours()[seat.tier]"
              [tabIndex]="roving.active() === seat ? 0 : -1"
              (focus)="roving.active.set(seat)"
              (click)="booking().toggle(seat)"
            >
              {{ seat.wheelchair ? '♿' : $index + 1 }}
            </button>
          }
        </div>
      }
    </div>
  `,
})
export class SeatMapComponent {
  readonly booking = input.required<Booking>();
  readonly colours = input<Record<string, string>>({});

  protected describe(seat: Seat): string {
    return [seat.id, seat.tier, seat.wheelchair && 'wheelchair space', seat.sold && 'sold'].filter(Boolean).join(', ');
  }
}
