import { Component } from '@angular/core';
import { Completer, ComposerComponent, Conversation, MessageListComponent } from 'parley-ui';
import { HISTORY, ME, NOW, STAFF } from '../fixtures/hotel';
import { PanelComponent } from '../shared/panel.component';
import { StaffCompleter } from '../shared/staff-completer';
import { friendlyDay } from '../shared/wording';

@Component({
  selector: 'app-compose',
  imports: [ComposerComponent, MessageListComponent, PanelComponent],
  providers: [{ provide: Completer, useClass: StaffCompleter }],
  template: `
    <app-panel>
      <pa-message-list [conversation]="conversation" [members]="staff" [dayLabel]="friendlyDay" />
      <pa-composer placeholder="Type @ to mention someone" [members]="staff" (submitted)="post($event)" />
    </app-panel>
  `,
})
export class ComposeDemo {
  readonly staff = STAFF;
  readonly friendlyDay = friendlyDay;
  readonly conversation = new Conversation(ME, HISTORY.slice(-3));

  post(text: string): void {
    const position = this.conversation.messages().length;
    this.conversation.receive({ id: `own${position}`, from: ME, at: NOW + position, text });
  }
}
