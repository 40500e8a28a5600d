import { Component, signal } from '@angular/core';
import { KbBoard, KbCardBody, type LaneConfig } from 'ngx-lanes';
import { STAGES, TICKETS, type Ticket } from '../fixtures';
import { TicketComponent } from '../ticket.component';

const GROUPINGS: Record<string, LaneConfig<Ticket> | undefined> = {
  Team: { field: 'team', emptyTitle: 'Unassigned' },
  Priority: { field: 'priority', order: ['High', 'Normal', 'Low'] },
  Nothing: undefined,
};

@Component({
  selector: 'app-teams',
  imports: [KbBoard, KbCardBody, TicketComponent],
  template: `
    <div class="toolbar" role="radiogroup" aria-label="Group by">
      @for (name of names; track name) {
        <label>
          <input type="radio" name="grouping" [checked]="name === grouping()" (change)="grouping.set(name)" />
          {{ name }}
        </label>
      }
    </div>
    <kb-board [columns]="stages" [swimlanes]="groupings[grouping()]" [(cards)]="tickets">
      <ng-template kbCardBody let-ticket><app-ticket [ticket]="ticket" /></ng-template>
    </kb-board>
  `,
})
export class TeamsPage {
  protected readonly stages = STAGES;
  protected readonly groupings = GROUPINGS;
  protected readonly names = Object.keys(GROUPINGS);
  protected readonly grouping = signal('Team');
  protected readonly tickets = signal(TICKETS);
}
