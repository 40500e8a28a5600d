import { computed } from '@angular/core';
import { Subject } from 'rxjs';
import type { Delivery, Message, Transport } from '../models';
import type { Conversation } from './conversation';

/** Shows a message at once, then sends it. Messages go one at a time, oldest first. */
export class Outbox {
  private busy = false;
  private online = true;
  private readonly failed = new Subject<Message>();

  readonly failures = this.failed.asObservable();
  readonly waiting = computed(() => this.conversation.messages().filter((message) => message.delivery === 'queued'));

  constructor(
    private readonly conversation: Conversation,
    private readonly transport: Transport,
    private readonly now: () => number = Date.now,
  ) {}

  send(text: string): void {
    const from = this.conversation.me;
    this.conversation.receive({ id: crypto.randomUUID(), from, at: this.now(), text, delivery: 'queued' });
    void this.drain();
  }

  resend(id: string): void {
    this.mark(id, 'queued');
    void this.drain();
  }

  discard(id: string): void {
    this.conversation.remove(id);
  }

  setOnline(online: boolean): void {
    this.online = online;
    void this.drain();
  }

  private async drain(): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    while (this.online && this.waiting().length > 0) {
      const [message] = this.waiting();
      this.mark(message.id, 'sending');
      try {
        await this.transport.deliver(message);
        this.mark(message.id, 'sent');
      } catch {
        this.mark(message.id, 'failed');
        this.failed.next(message);
      }
    }
    this.busy = false;
  }

  private mark(id: string, delivery: Delivery): void {
    this.conversation.patch(id, () => ({ delivery }));
  }
}
