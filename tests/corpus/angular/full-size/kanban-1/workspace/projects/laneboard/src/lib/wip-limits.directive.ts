import { Directive, effect, inject, input, output } from '@angular/core';
import { LbBoard } from './board.component';
import type { Card, MoveRequest, WipLimit } from './types';

/** Work-in-progress limits, by column id. */
@Directive({ selector: 'lb-board[lbWipLimits]' })
export class LbWipLimits<T extends Card> {
  private readonly board = inject<LbBoard<T>>(LbBoard);

  readonly limits = input.required<Record<string, WipLimit>>({ alias: 'lbWipLimits' });
  readonly weight = input<(card: T) => number>(() => 1);
  readonly blocked = output<MoveRequest<T>>();

  constructor() {
    this.board.beforeMove.subscribe((request) => this.enforce(request));
    effect(() => {
      const entries = Object.entries(this.limits()).map(([column, limit]) => [column, this.badge(column, limit)]);
      this.board.badges.set(Object.fromEntries(entries));
    });
  }

  inProgress(column: string): number {
    const cards = this.board.cards().filter((card) => card.column === column);
    return cards.map(this.weight()).reduce((a, b) => a + b, 0);
  }

  private badge(column: string, { max }: WipLimit): { text: string; tone: string } {
    const amount = this.inProgress(column);
    return { text: `${amount} / ${max}`, tone: ['open', 'full', 'over'][Math.sign(amount - max) + 1] };
  }

  private enforce(request: MoveRequest<T>): void {
    const { card, to } = request;
    const limit = this.limits()[to.column];
    if (limit?.mode !== 'block' || card.column === to.column) return;
    if (this.inProgress(to.column) + this.weight()(card) <= limit.max) return;
    request.veto();
    this.blocked.emit(request);
  }
}
