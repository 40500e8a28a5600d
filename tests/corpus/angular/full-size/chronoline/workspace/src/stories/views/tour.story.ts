import { Component, signal } from '@angular/core';
import { ClAxis, ClKeys, ClTimeline, type Entry } from 'chronoline';
import { ALL_TIME, HISTORY } from '../town';
import { EntryCard } from './entry-card';

@Component({
  selector: 'sb-tour',
  imports: [ClAxis, ClKeys, ClTimeline, EntryCard],
  template: `
    <button type="button" (click)="line.viewport.show({ from: 1050, to: 1350 })">Middle Ages</button>
    <cl-timeline #line label="Tour" clKeys [entries]="entries" [bounds]="bounds" [(selected)]="selected">
      <cl-axis />
    </cl-timeline>
    <sb-entry-card [entry]="selected()" />
    <p class="quiet">Left and right move through time, up and down change lane, Enter opens an entry.</p>
  `,
})
export class TourStory {
  protected readonly entries = HISTORY;
  protected readonly bounds = ALL_TIME;
  protected readonly selected = signal<Entry | null>(null);
}
