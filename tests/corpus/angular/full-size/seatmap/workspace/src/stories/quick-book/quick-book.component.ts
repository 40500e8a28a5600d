import { Component, signal } from '@angular/core';
import { Booking, SeatMapComponent } from 'ngx-seat-map';
import { PLAYHOUSE, TIER_COLOURS } from '../playhouse';
import { SeatListPipe } from '../wording';
import { bestSightline } from './sightlines';

@Component({
  selector: 'demo-quick-book',
  imports: [SeatMapComponent, SeatListPipe],
  template: `
    <label>Party size <input #size type="number" min="1" max="9" value="2" /></label>
    <label>
      Area
      <select #area>
        <option value="">Anywhere</option>
        @for (tier of tiers; track tier) {
          <option>{{ tier }}</option>
        }
      </select>
    </label>
    <button (click)="find(size.valueAsNumber, area.value)">Find seats</button>
    <sm-seat-map [booking]="booking" [colours]="colours" />
    <p role="status">{{ apology() || (booking.seats() | seatList) }}</p>
  `,
})
export class QuickBookComponent {
  protected readonly colours = TIER_COLOURS;
  protected readonly tiers = Object.keys(TIER_COLOURS);
  protected readonly booking = new Booking(PLAYHOUSE, { limit: 9, finder: bestSightline });
  protected readonly apology = signal('');

  protected find(count: number, tier: string): void {
    const found = this.booking.suggest({ count: count || 1, tier: tier || undefined });
    this.apology.set(found ? '' : `We cannot seat ${count} together.`);
  }
}
