import { Component, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { ComposerComponent, Conversation, type Message, MessageListComponent, Outbox } from 'parley-ui';
import { ME, NOW, STAFF } from '../fixtures/hotel';
import { PretendServer } from '../fixtures/pretend-server';
import { PanelComponent } from '../shared/panel.component';
import { friendlyDay } from '../shared/wording';

const LABELS = { queued: 'Waiting', sending: 'Sending…', sent: 'Sent', failed: 'Not sent' };
const MAX_RETRIES = 3;

@Component({
  selector: 'app-patchy-wifi',
  imports: [ComposerComponent, MessageListComponent, PanelComponent],
  templateUrl: './patchy-wifi.demo.html',
})
export class PatchyWifiDemo {
  readonly staff = STAFF;
  readonly friendlyDay = friendlyDay;
  readonly server = new PretendServer();
  readonly conversation = new Conversation(ME);
  readonly outbox = new Outbox(this.conversation, this.server, () => NOW + performance.now());

  private readonly tries = new Map<string, number>();
  private readonly timers = new Map<string, number>();
  private readonly pauses = signal<Record<string, number>>({});

  constructor() {
    this.outbox.failures.pipe(takeUntilDestroyed()).subscribe(({ id }) => this.later(id));
  }

  stateOf({ id, delivery }: Message): string {
    const seconds = this.pauses()[id];
    return seconds ? `Trying again in ${seconds}s` : LABELS[delivery ?? 'sent'];
  }

  sendAgain(id: string): void {
    this.stopWaiting(id);
    this.tries.delete(id);
    this.outbox.resend(id);
  }

  giveUp(id: string): void {
    this.stopWaiting(id);
    this.outbox.discard(id);
  }

  private later(id: string): void {
    const used = this.tries.get(id) ?? 0;
    if (used >= MAX_RETRIES) return;
    const seconds = 2 ** used;
    this.tries.set(id, used + 1);
    this.pauses.update((all) => ({ ...all, [id]: seconds }));
    const timer = window.setTimeout(() => {
      this.stopWaiting(id);
      this.outbox.resend(id);
    }, seconds * 1000);
    this.timers.set(id, timer);
  }

  private stopWaiting(id: string): void {
    window.clearTimeout(this.timers.get(id));
    this.pauses.update((all) => ({ ...all, [id]: 0 }));
  }
}
