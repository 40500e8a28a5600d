import { Component, computed, signal } from '@angular/core';
import { type Option, PwCombobox } from 'pickwise';
import { LANGUAGES } from '../data/options';

interface Table {
  room: string;
  evening: string;
  languages: [string, string];
  seats: number;
}

const TABLES: Table[] = [
  { room: 'Reading room', evening: 'Monday', languages: ['cy', 'br'], seats: 3 },
  { room: 'Café', evening: 'Monday', languages: ['es', 'de'], seats: 0 },
  { room: 'Map room', evening: 'Tuesday', languages: ['da', 'nb'], seats: 5 },
  { room: 'Café', evening: 'Wednesday', languages: ['ga', 'gd'], seats: 1 },
  { room: 'Gallery', evening: 'Thursday', languages: ['es', 'eu'], seats: 4 },
  { room: 'Map room', evening: 'Friday', languages: ['nl', 'de'], seats: 2 },
];

@Component({
  selector: 'demo-exchange',
  imports: [PwCombobox],
  template: `
    <pw-combobox label="I speak" [options]="languages" [(value)]="spoken" />
    <button type="button" aria-label="Swap the languages" (click)="swap()">⇄</button>
    <pw-combobox label="I am learning" [options]="others()" [(value)]="learning" />
    <ul>
      @for (table of suggestions(); track $index) {
        <li>{{ table.evening }}, {{ table.room }} <span class="hint">{{ seats(table) }}</span></li>
      } @empty {
        <li class="hint">No conversation table for that yet</li>
      }
    </ul>
  `,
})
export class ExchangeDemo {
  readonly languages = LANGUAGES;
  readonly spoken = signal<readonly Option[]>([]);
  readonly learning = signal<readonly Option[]>([]);
  readonly others = computed(() => LANGUAGES.filter((language) => language.id !== this.spoken()[0]?.id));

  readonly suggestions = computed(() => {
    const has = (table: Table, [language]: readonly Option[]) => table.languages.includes(language?.id);
    return TABLES.filter((table) => has(table, this.learning())).sort(
      (a, b) => Number(has(b, this.spoken())) - Number(has(a, this.spoken())) || b.seats - a.seats,
    );
  });

  swap(): void {
    const spoken = this.spoken();
    this.spoken.set(this.learning());
    this.learning.set(spoken);
  }

  seats({ seats }: Table): string {
    if (seats === 0) return 'waiting list';
    return seats === 1 ? 'last seat' : `${seats} seats`;
  }
}
