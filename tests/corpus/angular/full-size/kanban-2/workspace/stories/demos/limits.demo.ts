import { Component, computed, input } from '@angular/core';
import { BoardStore, type Column, LANEBOARD } from 'ngx-laneboard';
import { TicketComponent } from '../support/ticket.component';
import { COLUMNS, TICKETS, type Ticket } from '../support/tickets';

const LIMITS: Record<string, Record<string, Partial<Column>>> = {
  cards: { doing: { limit: 3, strict: true }, review: { limit: 2 } },
  points: { doing: { limit: 8, strict: true }, review: { limit: 4 } },
};

@Component({
  selector: 'demo-limits',
  imports: [LANEBOARD, TicketComponent],
  styleUrl: '../support/board.css',
  template: `
    <p role="alert">{{ complaint() }}</p>
    <div class="columns" [lbBoard]="store()">
      @for (column of store().columns; track column.id) {
        <section [lbColumn]="column">
          @for (ticket of store().cardsIn(column.id); track ticket.id) {
            <demo-ticket [lbCard]="ticket.id" [ticket]="ticket" />
          }
        </section>
      }
    </div>
  `,
})
export class LimitsDemo {
  readonly unit = input<'cards' | 'points'>('cards');

  protected readonly store = computed(() => this.stores[this.unit()]);
  private readonly stores = { cards: this.build('cards', () => 1), points: this.build('points', (t) => t.points) };

  protected readonly complaint = computed(() => {
    const refused = this.store().refused();
    return refused ? `${refused.column.title} has no room for ${refused.card.id}.` : '';
  });

  private build(unit: string, weigh: (ticket: Ticket) => number): BoardStore<Ticket> {
    const columns = COLUMNS.map((column) => ({ ...column, ...LIMITS[unit][column.id] }));
    return new BoardStore({ columns, cards: TICKETS, weigh });
  }
}
