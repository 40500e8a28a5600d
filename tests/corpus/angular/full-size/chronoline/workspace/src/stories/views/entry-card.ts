import { Component, input } from '@angular/core';
import type { Entry } from 'chronoline';
import { dates } from '../captions';
import { NOTES } from '../town';

@Component({
  selector: 'sb-entry-card',
  host: { role: 'status' },
  template: `
    @if (entry(); as shown) {
      <div class="card" [attr.data-theme]="shown.theme">
        <h3>{{ shown.title }}</h3>
        <p class="quiet">{{ dates(shown) }}</p>
        <p>{{ notes[shown.id] }}</p>
      </div>
    } @else {
      <p class="quiet">Nothing selected</p>
    }
  `,
})
export class EntryCard {
  readonly entry = input<Entry | null>(null);
  protected readonly dates = dates;
  protected readonly notes = NOTES;
}
