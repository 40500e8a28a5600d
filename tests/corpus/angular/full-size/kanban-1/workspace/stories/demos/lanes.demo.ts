import { Component, computed, signal } from '@angular/core';
import { type Grouping, LbBoard } from 'ngx-laneboard';
import { TicketComponent } from '../support/ticket.component';
import { COLUMNS, TICKETS, type Ticket } from '../support/tickets';

const CHOICES: (Grouping<Ticket> & { name: string })[] = [
  { name: 'Team', field: 'team', emptyLabel: 'No team' },
  { name: 'Priority', field: 'priority', order: ['urgent', 'normal', 'low'] },
];

@Component({
  selector: 'demo-lanes',
  imports: [LbBoard, TicketComponent],
  styleUrl: '../support/board.css',
  template: `
    <label class="toolbar">
      Group by
      <select #picker (change)="picked.set(picker.selectedIndex)">
        @for (choice of choices; track choice.field) {
          <option [value]="choice.field">{{ choice.name }}</option>
        }
      </select>
    </label>
    <lb-board [columns]="columns" [(cards)]="tickets" [grouping]="grouping()">
      <ng-template let-ticket><demo-ticket [ticket]="ticket" /></ng-template>
    </lb-board>
  `,
})
export class LanesDemo {
  protected readonly columns = COLUMNS;
  protected readonly choices = CHOICES;
  protected readonly tickets = signal(TICKETS);
  protected readonly picked = signal(0);
  protected readonly grouping = computed(() => CHOICES[this.picked()]);
}
