import { DestroyRef, Injectable, inject, signal } from '@angular/core';
import type { Slot } from './types';

const SLOP = 4;

function slotUnder(x: number, y: number, dragged: string): Slot | null {
  const zone = document.elementFromPoint(x, y)?.closest<HTMLElement>('[data-column]');
  if (!zone) return null;
  const middles = Array.from(zone.querySelectorAll<HTMLElement>('[data-card]'))
    .filter((element) => element.dataset['card'] !== dragged)
    .map((element) => element.getBoundingClientRect())
    .map((box) => (box.top + box.bottom) / 2);
  return {
    column: zone.dataset['column']!,
    lane: zone.dataset['lane'] ?? null,
    index: middles.filter((middle) => middle < y).length,
  };
}

@Injectable()
export class PointerDrag {
  readonly card = signal<string | null>(null);
  readonly target = signal<Slot | null>(null);
  private listeners?: AbortController;

  constructor() {
    inject(DestroyRef).onDestroy(() => this.stop());
  }

  begin(id: string, down: PointerEvent, onDrop: (to: Slot) => void): void {
    if (down.button !== 0) return;
    this.stop();
    this.listeners = new AbortController();
    const options = { signal: this.listeners.signal };
    const track = ({ clientX, clientY }: PointerEvent) => {
      if (!this.card() && Math.hypot(clientX - down.clientX, clientY - down.clientY) < SLOP) return;
      this.card.set(id);
      this.target.set(slotUnder(clientX, clientY, id));
    };
    const release = () => {
      const to = this.target();
      this.stop();
      if (to) onDrop(to);
    };
    document.addEventListener('pointermove', track, options);
    document.addEventListener('pointerup', release, options);
    document.addEventListener('pointercancel', () => this.stop(), options);
  }

  private stop(): void {
    this.listeners?.abort();
    this.card.set(null);
    this.target.set(null);
  }
}
