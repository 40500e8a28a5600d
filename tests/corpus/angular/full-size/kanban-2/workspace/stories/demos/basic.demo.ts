import { Component, input, signal } from '@angular/core';
import { type Announcement, BoardStore, LANEBOARD } from 'ngx-laneboard';
import { spoken } from '../support/phrases';
import { TicketComponent } from '../support/ticket.component';
import { COLUMNS, TICKETS } from '../support/tickets';

@Component({
  selector: 'demo-basic',
  imports: [LANEBOARD, TicketComponent],
  styleUrl: '../support/board.css',
  template: `
    @if (hints()) {
      <p><kbd>Space</kbd> picks a card up, the arrows carry it and <kbd>Esc</kbd> puts it back.</p>
    }
    <div class="columns" [lbBoard]="store" lbKeyboard (announce)="say($event)">
      @for (column of store.columns; track column.id) {
        <section [lbColumn]="column">
          @for (ticket of store.cardsIn(column.id); track ticket.id) {
            <demo-ticket [lbCard]="ticket.id" [ticket]="ticket" />
          } @empty {
            <em>Nothing here</em>
          }
        </section>
      }
    </div>
    <p aria-live="assertive">{{ speech() }}</p>
  `,
})
export class BasicDemo {
  readonly hints = input(false);
  protected readonly store = new BoardStore({ columns: COLUMNS, cards: TICKETS });
  protected readonly speech = signal('');

  protected say(announcement: Announcement): void {
    this.speech.set(spoken(announcement));
  }
}
