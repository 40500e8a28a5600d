import { Component, computed, input, signal } from '@angular/core';
import type { Message, Reaction } from '../models';
import type { Conversation } from '../state/conversation';

export interface Chip {
  emoji: string;
  people: string[];
  mine: boolean;
}

/** Most popular first; level ones stay in the order in which they were first used. */
export function tally(reactions: readonly Reaction[], me: string): Chip[] {
  const chips = new Map<string, Chip>();
  for (const { emoji, by } of reactions) {
    const chip = chips.get(emoji) ?? { emoji, people: [], mine: false };
    chip.people.push(by);
    chip.mine ||= by === me;
    chips.set(emoji, chip);
  }
  return [...chips.values()].sort((a, b) => b.people.length - a.people.length);
}

@Component({
  selector: 'pa-reactions',
  template: `
    @for (chip of chips(); track chip.emoji) {
      <button type="button" [attr.aria-pressed]="chip.mine" [title]="describe()(chip)" (click)="react(chip.emoji)">
        {{ chip.emoji }} {{ chip.people.length }}
      </button>
    }
    <button type="button" aria-label="Add reaction" [attr.aria-expanded]="picking()" (click)="picking.set(!picking())">+</button>
    @if (picking()) {
      <span role="menu">
        @for (emoji of palette(); track emoji) {
          <button type="button" role="menuitem" (click)="react(emoji)">{{ emoji }}</button>
        }
      </span>
    }
  `,
})
export class ReactionsComponent {
  readonly conversation = input.required<Conversation>();
  readonly message = input.required<Message>();
  readonly palette = input<readonly string[]>(['👍', '🎉', '👀', '❤️']);
  readonly describe = input((chip: Chip) => chip.people.join(', '));

  protected readonly picking = signal(false);
  protected readonly chips = computed(() => tally(this.message().reactions ?? [], this.conversation().me));

  protected react(emoji: string): void {
    this.conversation().toggleReaction(this.message().id, emoji);
    this.picking.set(false);
  }
}
