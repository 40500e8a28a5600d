import { Component } from '@angular/core';
import { BoardStore, LANEBOARD } from 'ngx-laneboard';
import { TicketComponent } from '../support/ticket.component';
import { COLUMNS, TICKETS } from '../support/tickets';

@Component({
  selector: 'demo-undo',
  imports: [LANEBOARD, TicketComponent],
  styleUrl: '../support/board.css',
  template: `
    <div [lbBoard]="store">
      <div class="toolbar">
        <button type="button" [disabled]="!history.canUndo()" (click)="history.undo()">Undo</button>
        <button type="button" [disabled]="!history.canRedo()" (click)="history.redo()">Redo</button>
      </div>
      <div class="columns">
        @for (column of store.columns; track column.id) {
          <section [lbColumn]="column">
            @for (ticket of store.cardsIn(column.id); track ticket.id) {
              <demo-ticket [lbCard]="ticket.id" [ticket]="ticket">
                <button type="button" (click)="store.remove(ticket.id)">Archive</button>
              </demo-ticket>
            }
          </section>
        }
      </div>
    </div>
  `,
})
export class UndoDemo {
  protected readonly store = new BoardStore({ columns: COLUMNS, cards: TICKETS, historyDepth: 5 });
  protected readonly history = this.store.history;
}
