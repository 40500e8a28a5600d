import { Component } from '@angular/core';
import { GridComponent, LightboxComponent } from 'ngx-lightwell';
import { PHOTOS } from '../data/photos';
import { dateSpan, photoCount } from '../data/wording';

@Component({
  selector: 'demo-trips',
  imports: [GridComponent, LightboxComponent],
  template: `
    @for (trip of trips; track trip.name) {
      <h2>{{ trip.name }} <small>{{ trip.summary }}</small></h2>
      <lw-grid rowHeight="140" [photos]="trip.photos" (pick)="box.open(trip.first + $event)" />
    }
    <lw-lightbox #box filmstrip [photos]="all" />
  `,
  styles: `
    small { color: #666; font-weight: normal; }
  `,
})
export class TripsPage {
  protected readonly all = PHOTOS;

  protected readonly trips = [...new Set(PHOTOS.map((photo) => photo.trip))].map((name) => {
    const photos = PHOTOS.filter((photo) => photo.trip === name);
    const summary = `${photoCount(photos.length)}, ${dateSpan(photos.map((photo) => photo.taken))}`;
    return { name, photos, summary, first: PHOTOS.indexOf(photos[0]) };
  });
}
