import { Injectable, signal } from '@angular/core';
import type { Card, Column, Lane, Slot } from './core/model';

export interface BoardHost {
  columns(): Column[];
  lanes(): Lane<Card>[];
  locate(card: Card): Slot;
  commit(card: Card, to: Slot): void;
}

/** What the parts of one board share while a card is in the air. */
@Injectable()
export class BoardStore {
  host!: BoardHost;
  readonly held = signal<Card | null>(null);
  readonly target = signal<Slot | null>(null);
  readonly announcement = signal('');

  lift(card: Card): void {
    this.held.set(card);
    this.target.set(this.host.locate(card));
  }

  drop(): void {
    const card = this.held();
    const target = this.target();
    this.cancel();
    if (card && target) this.host.commit(card, target);
  }

  cancel(): void {
    this.held.set(null);
    this.target.set(null);
  }
}
