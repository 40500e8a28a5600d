import { Component, signal } from '@angular/core';
import { KbBoard, KbCardBody, type Move } from 'ngx-lanes';
import { STAGES, TICKETS, type Ticket, stageTitle } from '../fixtures';
import { TicketComponent } from '../ticket.component';

@Component({
  selector: 'app-sprint',
  imports: [KbBoard, KbCardBody, TicketComponent],
  template: `
    <p>Drag a card, or focus one and press Space.</p>
    <kb-board [columns]="stages" [(cards)]="tickets" (moved)="describe($event)">
      <ng-template kbCardBody let-ticket><app-ticket [ticket]="ticket" /></ng-template>
    </kb-board>
    <p role="status">{{ latest() }}</p>
  `,
})
export class SprintPage {
  protected readonly stages = STAGES;
  protected readonly tickets = signal(TICKETS);
  protected readonly latest = signal('No moves yet');

  protected describe({ card, from, to }: Move<Ticket>): void {
    const route = from.column === to.column ? 'reordered' : `${stageTitle(from.column)} → ${stageTitle(to.column)}`;
    this.latest.set(`${card.id}: ${route}, position ${to.index + 1}`);
  }
}
