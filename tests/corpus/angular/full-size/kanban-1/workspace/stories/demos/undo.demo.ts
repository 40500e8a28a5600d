import { Component, inject } from '@angular/core';
import { LbBoard } from 'ngx-laneboard';
import { SessionService } from '../support/session.service';
import { TicketComponent } from '../support/ticket.component';
import { COLUMNS } from '../support/tickets';

@Component({
  selector: 'demo-undo',
  imports: [LbBoard, TicketComponent],
  providers: [SessionService],
  styleUrl: '../support/board.css',
  host: {
    '(keydown.control.z)': 'session.travel("back")',
    '(keydown.control.shift.z)': 'session.travel("forward")',
  },
  template: `
    <div class="toolbar">
      <button type="button" [disabled]="!session.earlier().length" (click)="session.travel('back')">Undo</button>
      <button type="button" [disabled]="!session.later().length" (click)="session.travel('forward')">Redo</button>
    </div>
    <lb-board [columns]="columns" [cards]="session.tickets()" (cardsChange)="session.save($event)">
      <ng-template let-ticket>
        <demo-ticket [ticket]="ticket">
          <button type="button" (click)="session.archive(ticket)">Archive</button>
        </demo-ticket>
      </ng-template>
    </lb-board>
  `,
})
export class UndoDemo {
  protected readonly session = inject(SessionService);
  protected readonly columns = COLUMNS;
}
