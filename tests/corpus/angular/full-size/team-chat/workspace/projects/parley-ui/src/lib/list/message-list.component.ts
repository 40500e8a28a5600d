import { DatePipe, NgTemplateOutlet } from '@angular/common';
import { ChangeDetectionStrategy, Component, TemplateRef, computed, contentChild, input } from '@angular/core';
import type { Member, Message } from '../models';
import type { Conversation } from '../state/conversation';
import { toRows } from './rows';

@Component({
  selector: 'pa-message-list',
  imports: [DatePipe, NgTemplateOutlet],
  templateUrl: './message-list.component.html',
  styleUrl: './message-list.component.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: {
    role: 'log',
    tabindex: '0',
    '(keydown.escape)': 'conversation().markRead()',
  },
})
export class MessageListComponent {
  readonly conversation = input.required<Conversation>();
  readonly members = input<readonly Member[]>([]);
  readonly groupMinutes = input(5);
  readonly dayLabel = input((at: number) => new Date(at).toLocaleDateString());

  protected readonly footer = contentChild<TemplateRef<{ $implicit: Message }>>('footer');
  protected readonly names = computed(() => new Map(this.members().map(({ handle, name }) => [handle, name])));

  protected readonly rows = computed(() => {
    const conversation = this.conversation();
    return toRows(conversation.messages(), this.groupMinutes() * 60_000, conversation.unread()[0]?.id);
  });

  protected onClick(message: Message, event: MouseEvent): void {
    if (event.altKey) this.conversation().markUnreadFrom(message.id);
  }
}
