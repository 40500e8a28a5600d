import { computed, signal } from '@angular/core';
import type { Message } from '../models';

export class Conversation {
  private readonly all = signal<readonly Message[]>([]);
  private readonly readUpTo = signal(0);

  readonly messages = this.all.asReadonly();

  /** Notices and your own messages are never unread. */
  readonly unread = computed(() =>
    this.all().filter((message) => message.at > this.readUpTo() && message.from !== null && message.from !== this.me),
  );

  readonly unreadMentions = computed(() => {
    const pattern = new RegExp(`(^|\\s)@${this.me}\\b`, 'i');
    return this.unread().filter((message) => pattern.test(message.text)).length;
  });

  constructor(
    readonly me: string,
    history: readonly Message[] = [],
    readUpTo?: number,
  ) {
    history.forEach((message) => this.receive(message));
    this.readUpTo.set(readUpTo ?? this.all().at(-1)?.at ?? 0);
  }

  /** Adds a message in time order. One that is already here is replaced. */
  receive(message: Message): void {
    this.all.update((list) => [...list.filter(({ id }) => id !== message.id), message].sort((a, b) => a.at - b.at));
  }

  patch(id: string, change: (message: Message) => Partial<Message>): void {
    this.all.update((list) => list.map((message) => (message.id === id ? { ...message, ...change(message) } : message)));
  }

  remove(id: string): void {
    this.all.update((list) => list.filter((message) => message.id !== id));
  }

  markRead(): void {
    this.readUpTo.update((at) => Math.max(at, this.all().at(-1)?.at ?? 0));
  }

  markUnreadFrom(id: string): void {
    const message = this.all().find((candidate) => candidate.id === id);
    if (message) this.readUpTo.set(message.at - 1);
  }

  toggleReaction(id: string, emoji: string, by = this.me): void {
    this.patch(id, ({ reactions = [] }) => {
      const others = reactions.filter((reaction) => reaction.emoji !== emoji || reaction.by !== by);
      return { reactions: others.length < reactions.length ? others : [...reactions, { emoji, by }] };
    });
  }
}
