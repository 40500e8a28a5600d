import { Component, computed } from '@angular/core';
import { Booking, SeatMapComponent } from 'ngx-seat-map';
import { PLAYHOUSE, TIER_COLOURS } from '../playhouse';
import { SeatListPipe, explain } from '../wording';

@Component({
  selector: 'demo-choose',
  imports: [SeatMapComponent, SeatListPipe],
  template: `
    <sm-seat-map [booking]="booking" [colours]="colours" />
    <p role="status">{{ booking.seats() | seatList }}</p>
    <p role="alert">
      {{ problem() }}
      @if (booking.stranded().length) {
        Please do not leave {{ booking.stranded() | seatList }} empty.
      }
    </p>
    <button (click)="booking.release()">Start again</button>
    <button [disabled]="!booking.ready()">Continue</button>
  `,
})
export class ChooseComponent {
  protected readonly colours = TIER_COLOURS;
  protected readonly booking = new Booking(PLAYHOUSE, { limit: 4 });
  protected readonly problem = computed(() => explain(this.booking.refusal()));
}
