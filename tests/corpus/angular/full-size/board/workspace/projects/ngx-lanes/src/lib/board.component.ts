import { NgTemplateOutlet } from '@angular/common';
import {
  Component,
  ElementRef,
  Injector,
  afterNextRender,
  computed,
  contentChild,
  inject,
  input,
  model,
  output,
  signal,
} from '@angular/core';
import { type BoardHost, BoardStore } from './board.store';
import { KbCardBody } from './card-body.directive';
import { KbColumnHeader } from './column-header.component';
import { groupIntoLanes } from './core/lanes';
import { hasRoom, loadOf } from './core/limits';
import type { Card, Column, LaneConfig, Move, Slot } from './core/model';
import { applyMove, sameSlot, slotOf } from './core/moves';
import { KbKeyboardMove } from './keyboard-move.directive';
import { KbPointerDrag } from './pointer-drag.directive';

@Component({
  selector: 'kb-board',
  imports: [NgTemplateOutlet, KbColumnHeader, KbKeyboardMove, KbPointerDrag],
  providers: [BoardStore],
  templateUrl: './board.component.html',
  styleUrl: './board.component.css',
  host: { '[style.--kb-columns]': 'columns().length' },
})
export class KbBoard<T extends Card> implements BoardHost {
  protected readonly store = inject(BoardStore);
  private readonly element = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly injector = inject(Injector);

  readonly columns = input.required<Column[]>();
  readonly cards = model.required<T[]>();
  readonly swimlanes = input<LaneConfig<T>>();
  readonly moved = output<Move<T>>();
  readonly refused = output<Move<T>>();

  protected readonly body = contentChild(KbCardBody);
  protected readonly collapsed = signal<ReadonlySet<string>>(new Set());

  readonly lanes = computed(() => groupIntoLanes(this.cards(), this.columns(), this.swimlanes()));

  protected readonly headers = computed(() =>
    this.columns().map((column) => ({
      column,
      count: this.cards().filter((card) => card.column === column.id).length,
      load: loadOf(column, this.cards()),
    })),
  );

  constructor() {
    this.store.host = this;
  }

  locate(card: T): Slot {
    return slotOf(this.cards(), card, this.swimlanes());
  }

  commit(card: T, to: Slot): void {
    const move = { card, from: this.locate(card), to };
    if (sameSlot(move.from, to)) return;
    const column = this.columns().find(({ id }) => id === to.column)!;
    if (!hasRoom(column, this.cards(), card)) {
      this.store.announcement.set(`${column.title} is full`);
      this.refused.emit(move);
      return;
    }
    this.cards.set(applyMove(this.cards(), card, to, this.swimlanes()));
    this.store.announcement.set(`Dropped ${card.title} in ${column.title}`);
    this.moved.emit(move);
    afterNextRender(() => this.focusCard(card.id), { injector: this.injector });
  }

  protected toggleLane(key: string): void {
    const next = new Set(this.collapsed());
    if (!next.delete(key)) next.add(key);
    this.collapsed.set(next);
  }

  protected isTarget(lane: string, column: string): boolean {
    const target = this.store.target();
    return target?.lane === lane && target.column === column;
  }

  private focusCard(id: string): void {
    this.element.querySelector<HTMLElement>(`[data-card="${CSS.escape(id)}"]`)?.focus();
  }
}
