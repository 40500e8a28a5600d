import { Directive, inject, input } from '@angular/core';
import { BoardStore } from './board.store';
import type { Card, Slot } from './core/model';

const STEPS: Record<string, [across: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const clamp = (value: number, most: number) => Math.max(0, Math.min(value, most));

@Directive({
  selector: '[kbKeyboardMove]',
  host: {
    tabindex: '0',
    'aria-roledescription': 'movable card',
    '(keydown)': 'onKey($event)',
    '(blur)': 'abandon()',
  },
})
export class KbKeyboardMove {
  private readonly store = inject(BoardStore);
  private carrying = false;

  readonly card = input.required<Card>({ alias: 'kbKeyboardMove' });

  protected onKey(event: KeyboardEvent): void {
    if (event.key === ' ') {
      this.carrying = !this.carrying;
      if (this.carrying) {
        this.store.lift(this.card());
        this.store.announcement.set(`Picked up ${this.card().title}`);
      } else {
        this.store.drop();
      }
    } else if (this.carrying && event.key in STEPS) {
      this.step(this.store.target()!, ...STEPS[event.key]);
    } else if (this.carrying && event.key === 'Escape') {
      this.abandon();
    } else {
      return;
    }
    event.preventDefault();
  }

  protected abandon(): void {
    if (!this.carrying) return;
    this.carrying = false;
    this.store.cancel();
    this.store.announcement.set('Move cancelled');
  }

  private step(from: Slot, across: number, down: number): void {
    const columns = this.store.host.columns();
    const column = columns[clamp(columns.findIndex(({ id }) => id === from.column) + across, columns.length - 1)];
    const lane = this.store.host.lanes().find(({ key }) => key === from.lane)!;
    const others = lane.cells[column.id].filter(({ id }) => id !== this.card().id).length;
    const index = clamp(from.index + down, others);
    this.store.target.set({ column: column.id, lane: from.lane, index });
    this.store.announcement.set(`${column.title}, position ${index + 1} of ${others + 1}`);
  }
}
