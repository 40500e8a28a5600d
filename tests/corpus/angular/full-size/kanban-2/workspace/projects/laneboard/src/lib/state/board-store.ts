import { computed, signal } from '@angular/core';
import type { Card, Column, Destination, Load } from '../model';
import { History } from './history';
import { type Weigh, admits, loadOf, usage } from './limits';
import { type LaneRule, groupIntoLanes } from './swimlanes';

export interface BoardOptions<T> {
  columns: readonly Column[];
  cards: readonly T[];
  weigh?: Weigh<T>;
  historyDepth?: number;
}

export class BoardStore<T extends Card> {
  readonly columns: readonly Column[];
  readonly history: History<readonly T[]>;
  readonly laneRule = signal<LaneRule<T> | null>(null);
  readonly refused = signal<{ card: T; column: Column } | null>(null);

  private readonly draft = signal<readonly T[] | null>(null);
  private readonly weigh: Weigh<T>;

  readonly cards = computed(() => this.draft() ?? this.history.present());
  readonly lanes = computed(() => {
    const rule = this.laneRule();
    return rule ? groupIntoLanes(this.cards(), rule) : [];
  });

  constructor(options: BoardOptions<T>) {
    this.columns = options.columns;
    this.history = new History(options.cards, options.historyDepth);
    this.weigh = options.weigh ?? (() => 1);
  }

  card(id: string): T {
    return this.cards().find((card) => card.id === id)!;
  }

  cardsIn(column: string, lane?: string): T[] {
    const rule = this.laneRule();
    return this.cards().filter((card) => card.column === column && (lane === undefined || rule?.of(card) === lane));
  }

  used(column: Column): number {
    return usage(this.cards(), column, this.weigh);
  }

  load(column: Column): Load {
    return loadOf(this.used(column), column);
  }

  /** Show a move without making it final. */
  preview(id: string, to: Destination): boolean {
    const card = this.card(id);
    const column = this.columns.find((candidate) => candidate.id === to.column)!;
    const allowed = admits(this.cards(), column, card, this.weigh);
    this.refused.set(allowed ? null : { card, column });
    if (!allowed) return false;

    const rule = this.laneRule();
    const relaned = rule && to.lane !== undefined ? rule.assign(card, to.lane) : card;
    const others = this.cards().filter((other) => other.id !== id);
    const index = others.findIndex((other) => other.id === to.before);
    this.draft.set(others.toSpliced(index < 0 ? others.length : index, 0, { ...relaned, column: to.column }));
    return true;
  }

  commit(): void {
    const draft = this.draft();
    if (draft && this.layout(draft) !== this.layout(this.history.present())) this.history.push(draft);
    this.draft.set(null);
  }

  rollBack(): void {
    this.draft.set(null);
  }

  move(id: string, to: Destination): void {
    if (this.preview(id, to)) this.commit();
  }

  remove(id: string): void {
    this.history.push(this.cards().filter((card) => card.id !== id));
  }

  private layout(cards: readonly T[]): string {
    return JSON.stringify(this.columns.map((column) => cards.filter((card) => card.column === column.id)));
  }
}
