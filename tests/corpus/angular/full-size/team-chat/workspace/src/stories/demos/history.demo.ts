import { Component } from '@angular/core';
import { Conversation, MessageListComponent } from 'parley-ui';
import { HISTORY, ME, STAFF, when } from '../fixtures/hotel';
import { PanelComponent } from '../shared/panel.component';
import { friendlyDay } from '../shared/wording';

@Component({
  selector: 'app-history',
  imports: [MessageListComponent, PanelComponent],
  template: `
    <app-panel>
      <span tools>
        <label><input type="checkbox" (change)="relaxed = !relaxed" /> Longer groups</label>
        <button (click)="deliverLate()">Deliver a late message</button>
      </span>
      <pa-message-list [conversation]="conversation" [members]="staff" [dayLabel]="friendlyDay" [groupMinutes]="relaxed ? 30 : 5" />
    </app-panel>
  `,
})
export class HistoryDemo {
  readonly staff = STAFF;
  readonly friendlyDay = friendlyDay;
  readonly conversation = new Conversation(ME, HISTORY);
  relaxed = false;

  deliverLate(): void {
    this.conversation.receive({ id: 'late', from: 'rooms', at: when(0, '07:16'), text: 'Can we go in yet?' });
  }
}
