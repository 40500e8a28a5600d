import { NgTemplateOutlet } from '@angular/common';
import {
  Component,
  ElementRef,
  Injector,
  TemplateRef,
  afterNextRender,
  computed,
  contentChild,
  inject,
  input,
  model,
  output,
  signal,
} from '@angular/core';
import { slotAfterKey } from './keys';
import { LbLane } from './lane.component';
import { lanesOf } from './lanes';
import { PointerDrag } from './pointer-drag';
import { cell, relocate, slotOf } from './relocate';
import type { Announcement, Card, Column, Grouping, MoveRequest, Slot } from './types';

@Component({
  selector: 'lb-board',
  imports: [NgTemplateOutlet, LbLane],
  providers: [PointerDrag],
  templateUrl: './board.component.html',
  styleUrl: './board.component.css',
})
export class LbBoard<T extends Card> {
  readonly columns = input.required<readonly Column[]>();
  readonly cards = model.required<readonly T[]>();
  readonly grouping = input<Grouping<T>>();
  /** A short note beside the title of a column. */
  readonly badges = model<Record<string, { text: string; tone?: string } | undefined>>({});
  readonly beforeMove = output<MoveRequest<T>>();
  readonly announce = output<Announcement>();

  protected readonly drag = inject(PointerDrag);
  protected readonly face = contentChild.required(TemplateRef);
  protected readonly lifted = signal<{ id: string; before: readonly T[] } | null>(null);
  protected readonly lanes = computed(() => {
    const grouping = this.grouping();
    return grouping ? lanesOf(this.cards(), grouping) : [];
  });

  private readonly injector = inject(Injector);
  private readonly host: HTMLElement = inject(ElementRef).nativeElement;

  move(card: T, to: Slot): boolean {
    let vetoed = false;
    this.beforeMove.emit({ card, to, veto: () => (vetoed = true) });
    if (!vetoed) this.cards.set(relocate(this.cards(), card, to, this.grouping()));
    return !vetoed;
  }

  protected cardsAt(column: string, lane: string | null): T[] {
    return cell(this.cards(), column, lane, this.grouping());
  }

  protected onPointerDown(card: T, event: PointerEvent): void {
    this.drag.begin(card.id, event, (to) => this.move(card, to));
  }

  protected onKey(card: T, event: KeyboardEvent): void {
    if (event.target !== event.currentTarget) return;
    const lifted = this.lifted();
    const to = slotAfterKey(event.key, slotOf(this.cards(), card, this.grouping()), this.columns());
    if (to || event.key === ' ') event.preventDefault();

    if (event.key === ' ') {
      this.lifted.set(lifted ? null : { id: card.id, before: this.cards() });
      this.tell(lifted ? 'dropped' : 'lifted', card.id);
    } else if (event.key === 'Escape' && lifted) {
      this.cards.set(lifted.before);
      this.lifted.set(null);
      this.tell('cancelled', card.id);
    } else if (to && lifted) {
      if (this.move(card, to)) this.tell('moved', card.id);
    } else if (to) {
      const there = this.cardsAt(to.column, to.lane);
      this.focus((there[to.index] ?? there.at(-1) ?? card).id);
    }
  }

  private tell(kind: Announcement['kind'], id: string): void {
    const card = this.cards().find((each) => each.id === id)!;
    const { column, lane, index } = slotOf(this.cards(), card, this.grouping());
    this.announce.emit({ kind, card: id, column, position: index + 1, of: this.cardsAt(column, lane).length });
    afterNextRender(() => this.focus(id), { injector: this.injector });
  }

  private focus(id: string): void {
    this.host.querySelector<HTMLElement>(`[data-card="${CSS.escape(id)}"]`)?.focus();
  }
}
