import { Component } from '@angular/core';
import { Conversation, MessageListComponent, ReactionsComponent } from 'parley-ui';
import { ANNOUNCEMENT, ME, STAFF } from '../fixtures/hotel';
import { PanelComponent } from '../shared/panel.component';
import { friendlyDay, whoReacted } from '../shared/wording';

@Component({
  selector: 'app-announcement',
  imports: [MessageListComponent, PanelComponent, ReactionsComponent],
  template: `
    <app-panel channel="announcements">
      <pa-message-list [conversation]="conversation" [members]="staff" [dayLabel]="friendlyDay">
        <ng-template #footer let-message>
          <pa-reactions [conversation]="conversation" [message]="message" [describe]="whoReacted" />
        </ng-template>
      </pa-message-list>
    </app-panel>
    <button (click)="conversation.toggleReaction('a1', '❤️', 'pastry')">A colleague reacts</button>
  `,
})
export class AnnouncementDemo {
  readonly staff = STAFF;
  readonly friendlyDay = friendlyDay;
  readonly whoReacted = whoReacted;
  readonly conversation = new Conversation(ME, [ANNOUNCEMENT]);
}
