import { PercentPipe } from '@angular/common';
import { Component } from '@angular/core';
import { stretches } from 'ngx-seat-map';
import { PLAYHOUSE, TARIFF } from '../playhouse';
import { PoundsPipe } from '../wording';

function summarise(tier: string) {
  const rows = PLAYHOUSE.rows.filter((row) => row.seats[0].tier === tier);
  const seats = rows.flatMap((row) => row.seats);
  const sold = seats.filter((seat) => seat.sold).length;
  const gaps = rows.flatMap((row) => stretches(row, (seat) => !seat.sold)).map((stretch) => stretch.length);
  return {
    tier,
    share: sold / seats.length,
    takings: sold * TARIFF.tiers[tier],
    largestParty: Math.max(0, ...gaps),
    singles: gaps.filter((length) => length === 1).length,
  };
}

@Component({
  selector: 'demo-house-report',
  imports: [PercentPipe, PoundsPipe],
  template: `
    @for (area of areas; track area.tier) {
      <h3>{{ area.tier }}</h3>
      <meter [value]="area.share"></meter>
      <p>
        {{ area.share | percent }} sold, worth {{ area.takings | pounds }}. Room for a party of
        {{ area.largestParty }}; {{ area.singles }} single seats.
      </p>
    }
  `,
})
export class HouseReportComponent {
  protected readonly areas = Object.keys(TARIFF.tiers)
    .map(summarise)
    .sort((a, b) => b.takings - a.takings);
}
