import { Component, computed, signal } from '@angular/core';
import { Booking, SeatMapComponent, quote } from 'ngx-seat-map';
import { OFFERS, PLAYHOUSE, TARIFF, TIER_COLOURS } from '../playhouse';
import { PoundsPipe } from '../wording';

@Component({
  selector: 'demo-basket',
  imports: [SeatMapComponent, PoundsPipe],
  templateUrl: './basket.component.html',
})
export class BasketComponent {
  protected readonly colours = TIER_COLOURS;
  protected readonly ticketKinds = Object.keys(TARIFF.concessions);
  protected readonly booking = new Booking(PLAYHOUSE, { limit: 8 });
  protected readonly code = signal('');
  private readonly kinds = signal<Record<string, string>>({});

  protected readonly bill = computed(() => quote(this.booking.seats(), this.kinds(), TARIFF));

  protected readonly saving = computed(() => {
    const offer = OFFERS[this.code().trim().toUpperCase()];
    const { lines } = this.bill();
    if (!offer || lines.length < offer.minimum) return 0;
    if (offer.everyNthFree) {
      const cheapestFirst = lines.map((line) => line.amount).sort((a, b) => a - b);
      return cheapestFirst.slice(0, Math.floor(lines.length / offer.everyNthFree)).reduce((a, b) => a + b, 0);
    }
    const fullPrice = lines.filter((line) => line.kind === 'adult').reduce((sum, line) => sum + line.amount, 0);
    return Math.round((fullPrice * (offer.percent ?? 0)) / 100);
  });

  protected readonly toPay = computed(() => this.bill().total - this.saving());

  protected setKind(seatId: string, kind: string): void {
    this.kinds.update((kinds) => ({ ...kinds, [seatId]: kind }));
  }
}
