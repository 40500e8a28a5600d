import { Component, input, signal } from '@angular/core';
import { LbBoard } from 'ngx-laneboard';
import { spoken } from '../support/phrases';
import { TicketComponent } from '../support/ticket.component';
import { COLUMNS, TICKETS } from '../support/tickets';

@Component({
  selector: 'demo-basic',
  imports: [LbBoard, TicketComponent],
  template: `
    <p [hidden]="!hints()">Tab to a card, then use <kbd>Space</kbd>, the arrow keys and <kbd>Esc</kbd>.</p>
    <lb-board [columns]="columns" [(cards)]="tickets" (announce)="lastSaid.set(spoken($event))">
      <ng-template let-ticket><demo-ticket [ticket]="ticket" /></ng-template>
    </lb-board>
    <p aria-live="assertive">{{ lastSaid() }}</p>
  `,
})
export class BasicDemo {
  readonly hints = input(false);
  protected readonly columns = COLUMNS;
  protected readonly tickets = signal(TICKETS);
  protected readonly lastSaid = signal('');
  protected readonly spoken = spoken;
}
