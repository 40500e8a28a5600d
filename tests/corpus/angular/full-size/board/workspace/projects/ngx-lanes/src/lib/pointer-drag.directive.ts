import { Directive, ElementRef, inject, input } from '@angular/core';
import { BoardStore } from './board.store';
import type { Card, Slot } from './core/model';

const THRESHOLD = 5;

@Directive({
  selector: '[kbPointerDrag]',
  host: {
    '(pointerdown)': 'press($event)',
    '(pointermove)': 'track($event)',
    '(pointerup)': 'finish(true)',
    '(pointercancel)': 'finish(false)',
    '(document:keydown.escape)': 'finish(false)',
  },
})
export class KbPointerDrag {
  private readonly element = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly store = inject(BoardStore);
  private origin: { x: number; y: number } | null = null;
  private dragging = false;

  readonly card = input.required<Card>({ alias: 'kbPointerDrag' });

  protected press(event: PointerEvent): void {
    if (event.button !== 0) return;
    this.origin = { x: event.clientX, y: event.clientY };
    this.element.setPointerCapture(event.pointerId);
  }

  protected track(event: PointerEvent): void {
    if (!this.origin) return;
    const dx = event.clientX - this.origin.x;
    const dy = event.clientY - this.origin.y;
    if (!this.dragging) {
      if (Math.hypot(dx, dy) < THRESHOLD) return;
      this.dragging = true;
      this.store.lift(this.card());
    }
    this.element.style.translate = `${dx}px ${dy}px`;
    this.store.target.set(this.slotAt(event.clientX, event.clientY));
  }

  protected finish(keep: boolean): void {
    if (this.dragging && keep) this.store.drop();
    else if (this.dragging) this.store.cancel();
    this.origin = null;
    this.dragging = false;
    this.element.style.translate = '';
  }

  private slotAt(x: number, y: number): Slot | null {
    const cell = document.elementsFromPoint(x, y).find((element) => element.matches('.kb-cell'));
    if (!(cell instanceof HTMLElement)) return null;
    const above = [...cell.querySelectorAll('.kb-card')].filter((other) => {
      const box = other.getBoundingClientRect();
      return other !== this.element && box.top + box.height / 2 < y;
    });
    return { column: cell.dataset['column']!, lane: cell.dataset['lane']!, index: above.length };
  }
}
