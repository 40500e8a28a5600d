import { Component } from '@angular/core';
import { BoardStore, LANEBOARD, type LaneRule } from 'ngx-laneboard';
import { TicketComponent } from '../support/ticket.component';
import { COLUMNS, TICKETS, type Ticket } from '../support/tickets';

const RULES: Record<string, LaneRule<Ticket>> = {
  team: {
    of: (ticket) => ticket.team,
    assign: (ticket, team) => ({ ...ticket, team }),
  },
  priority: {
    of: (ticket) => ticket.priority,
    assign: (ticket, priority) => ({ ...ticket, priority: priority as Ticket['priority'] }),
    pinned: ['urgent', 'normal', 'low'],
  },
};

@Component({
  selector: 'demo-lanes',
  imports: [LANEBOARD, TicketComponent],
  styleUrl: '../support/board.css',
  templateUrl: './lanes.demo.html',
})
export class LanesDemo {
  protected readonly store = new BoardStore({ columns: COLUMNS, cards: TICKETS });

  constructor() {
    this.groupBy('team');
  }

  protected groupBy(field: string): void {
    this.store.laneRule.set(RULES[field]);
  }
}
