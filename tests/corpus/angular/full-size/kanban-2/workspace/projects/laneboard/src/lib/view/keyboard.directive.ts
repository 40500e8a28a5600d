import { Directive, ElementRef, Injector, afterNextRender, inject, output } from '@angular/core';
import type { Announcement } from '../model';
import { LbBoard } from './board.directive';

const STEPS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Space lifts and drops, arrows carry the card or the focus, Escape puts the card back. */
@Directive({ selector: '[lbBoard][lbKeyboard]', host: { '(keydown)': 'onKey($event)' } })
export class LbKeyboard {
  private readonly board = inject(LbBoard);
  private readonly injector = inject(Injector);
  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  readonly announce = output<Announcement>();

  protected onKey(event: KeyboardEvent): void {
    const id = (event.target as HTMLElement).dataset['card'];
    if (!id) return;
    const carrying = this.board.held() === id;
    if (event.key === ' ') {
      if (carrying) this.board.store().commit();
      this.board.held.set(carrying ? null : id);
      this.report(carrying ? 'dropped' : 'lifted', id);
    } else if (event.key === 'Escape' && carrying) {
      this.board.store().rollBack();
      this.board.held.set(null);
      this.report('cancelled', id);
    } else if (event.key in STEPS) {
      this.step(id, STEPS[event.key], carrying);
    } else {
      return;
    }
    event.preventDefault();
  }

  private step(id: string, [across, down]: [number, number], carrying: boolean): void {
    const store = this.board.store();
    const from = store.card(id).column;
    const column = store.columns[store.columns.findIndex((each) => each.id === from) + across];
    const row = store.cardsIn(from).findIndex((card) => card.id === id) + down;
    if (!column || row < 0) return;
    const cards = store.cardsIn(column.id);
    if (carrying) {
      const before = cards.filter((card) => card.id !== id)[row]?.id ?? null;
      if (store.preview(id, { column: column.id, before })) this.report('moved', id);
    } else if (cards.length > 0) {
      this.focus(cards[Math.min(row, cards.length - 1)].id);
    }
  }

  private report(kind: Announcement['kind'], id: string): void {
    const { column } = this.board.store().card(id);
    const ids = this.board.store().cardsIn(column).map((card) => card.id);
    this.announce.emit({ kind, card: id, column, position: ids.indexOf(id) + 1, of: ids.length });
    afterNextRender(() => this.focus(id), { injector: this.injector });
  }

  private focus(id: string): void {
    this.host.querySelector<HTMLElement>(`[data-card="${CSS.escape(id)}"]`)?.focus();
  }
}
