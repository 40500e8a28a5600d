import { Component, computed, input, signal } from '@angular/core';
import { LbBoard, type MoveRequest, type WipLimit } from 'ngx-laneboard';
import { columnTitle } from '../support/phrases';
import { TicketComponent } from '../support/ticket.component';
import { COLUMNS, TICKETS, type Ticket } from '../support/tickets';

const AGREED: Record<'cards' | 'points', Record<string, WipLimit>> = {
  cards: { doing: { max: 3, mode: 'block' }, review: { max: 2, mode: 'warn' } },
  points: { doing: { max: 8, mode: 'block' }, review: { max: 4, mode: 'warn' } },
};

@Component({
  selector: 'demo-limits',
  imports: [LbBoard, TicketComponent],
  styleUrl: '../support/board.css',
  template: `
    <p role="alert">{{ notice() }}</p>
    <lb-board [columns]="columns" [(cards)]="tickets" [badges]="headers()" (beforeMove)="onMove($event)">
      <ng-template let-ticket><demo-ticket [ticket]="ticket" /></ng-template>
    </lb-board>
  `,
})
export class LimitsDemo {
  readonly unit = input<'cards' | 'points'>('cards');

  protected readonly columns = COLUMNS;
  protected readonly tickets = signal(TICKETS);
  protected readonly notice = signal('');

  private readonly spare = computed(() => {
    const spare = new Map(Object.entries(AGREED[this.unit()]).map(([id, { max }]) => [id, max]));
    for (const ticket of this.tickets()) {
      const left = spare.get(ticket.column);
      if (left !== undefined) spare.set(ticket.column, left - this.size(ticket));
    }
    return spare;
  });

  protected readonly headers = computed(() => {
    const headers: Record<string, { text: string; tone: string }> = {};
    for (const [id, left] of this.spare()) {
      const { max } = AGREED[this.unit()][id];
      headers[id] = { text: `${max - left} / ${max}`, tone: left > 0 ? 'open' : left === 0 ? 'full' : 'over' };
    }
    return headers;
  });

  protected onMove({ card, to, veto }: MoveRequest<Ticket>): void {
    const firm = AGREED[this.unit()][to.column]?.mode === 'block';
    if (firm && to.column !== card.column && this.size(card) > this.spare().get(to.column)!) {
      veto();
      this.notice.set(`${columnTitle(to.column)} has no room for ${card.id}.`);
    } else {
      this.notice.set('');
    }
  }

  private size(ticket: Ticket): number {
    return this.unit() === 'points' ? ticket.points : 1;
  }
}
