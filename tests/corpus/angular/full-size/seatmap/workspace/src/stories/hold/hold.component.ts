import { Component, computed } from '@angular/core';
import { Booking, CountdownComponent, HoldTimer, SeatMapComponent } from 'ngx-seat-map';
import { PLAYHOUSE, TIER_COLOURS } from '../playhouse';
import { SeatListPipe } from '../wording';

@Component({
  selector: 'demo-hold',
  imports: [CountdownComponent, SeatMapComponent, SeatListPipe],
  template: `
    <header>
      <span role="status">{{ banner() }}</span>
      <sm-countdown [timer]="timer" />
      @if (timer.canExtend()) {
        <button (click)="timer.extend()">I need more time</button>
      }
    </header>
    <sm-seat-map [booking]="booking" [colours]="colours" />
    <p>{{ booking.seats() | seatList }}</p>
  `,
  styles: `
    header {
      display: flex;
      gap: 8px;
      min-height: 32px;
    }
  `,
})
export class HoldComponent {
  protected readonly colours = TIER_COLOURS;
  protected readonly booking = new Booking(PLAYHOUSE);
  protected readonly timer = new HoldTimer(this.booking, { seconds: 300, warnAt: 60, extension: 120 });

  protected readonly banner = computed(() => {
    if (this.timer.expired()) return 'Time ran out and your seats were released.';
    if (this.timer.remaining() === null) return 'Pick a seat and we will hold it.';
    return this.timer.urgent() ? 'Nearly out of time:' : 'Held for';
  });
}
