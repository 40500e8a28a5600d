import { Component, computed } from '@angular/core';
import { Conversation, MessageListComponent } from 'parley-ui';
import { HISTORY, ME, NOW, STAFF, when } from '../fixtures/hotel';
import { PanelComponent } from '../shared/panel.component';
import { badge, friendlyDay } from '../shared/wording';

@Component({
  selector: 'app-catch-up',
  imports: [MessageListComponent, PanelComponent],
  template: `
    <app-panel>
      <span tools>
        <span role="status">{{ summary() }}</span>
        <button [disabled]="!conversation.unread().length" (click)="conversation.markRead()">Mark as read</button>
      </span>
      <pa-message-list [conversation]="conversation" [members]="staff" [dayLabel]="friendlyDay" />
    </app-panel>
    <button (click)="arrive('bar', 'We are out of ice.')">Incoming message</button>
    <button (click)="arrive('duty', '@reception please ring me')">Incoming mention</button>
    <button (click)="arrive(null, 'The topic was changed')">Incoming notice</button>
  `,
})
export class CatchUpDemo {
  readonly staff = STAFF;
  readonly friendlyDay = friendlyDay;
  readonly conversation = new Conversation(ME, HISTORY, when(0, '08:00'));
  private arrivals = 0;

  readonly summary = computed(() => {
    const count = this.conversation.unread().length;
    const mentions = this.conversation.unreadMentions();
    if (count === 0) return 'All caught up';
    return `${badge(count)} unread` + (mentions ? `, ${mentions} for you` : '');
  });

  arrive(from: string | null, text: string): void {
    this.arrivals += 1;
    this.conversation.receive({ id: `new${this.arrivals}`, from, text, at: NOW + this.arrivals * 20_000 });
  }
}
