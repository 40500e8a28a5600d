import { Component } from '@angular/core';
import { KbBoard, KbCardBody } from 'ngx-lanes';
import { STAGES, TICKETS } from '../fixtures';
import { TicketComponent } from '../ticket.component';
import { Session } from './session';

@Component({
  selector: 'app-planning',
  imports: [KbBoard, KbCardBody, TicketComponent],
  host: { '(document:keydown)': 'shortcut($event)' },
  template: `
    <div class="toolbar">
      <button type="button" [disabled]="session.atStart()" (click)="session.back()">Undo</button>
      <button type="button" [disabled]="session.atEnd()" (click)="session.forward()">Redo</button>
    </div>
    <kb-board [columns]="stages" [cards]="session.value()" (cardsChange)="session.save($event)">
      <ng-template kbCardBody let-ticket><app-ticket [ticket]="ticket" /></ng-template>
    </kb-board>
  `,
})
export class PlanningPage {
  protected readonly stages = STAGES;
  protected readonly session = new Session(TICKETS);

  protected shortcut(event: KeyboardEvent): void {
    if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== 'z') return;
    event.preventDefault();
    if (event.shiftKey) this.session.forward();
    else this.session.back();
  }
}
