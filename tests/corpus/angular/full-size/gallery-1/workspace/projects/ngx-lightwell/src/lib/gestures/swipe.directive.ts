import { Directive, computed, output, signal } from '@angular/core';
import type { Point } from '../models';

export type SwipeDirection = 'left' | 'right' | 'up' | 'down';

const FAR_ENOUGH = 80;
const FLICK_DISTANCE = 20;
const FLICK_SPEED = 0.5; // pixels per millisecond

export function classify({ x, y }: Point, elapsed: number): SwipeDirection | null {
  const horizontal = Math.abs(x) >= Math.abs(y);
  const distance = Math.abs(horizontal ? x : y);
  const flicked = distance >= FLICK_DISTANCE && distance / Math.max(1, elapsed) >= FLICK_SPEED;
  if (distance < FAR_ENOUGH && !flicked) return null;
  if (horizontal) return x < 0 ? 'left' : 'right';
  return y < 0 ? 'up' : 'down';
}

@Directive({
  selector: '[lwSwipe]',
  exportAs: 'lwSwipe',
  host: {
    style: 'touch-action: none',
    '(pointerdown)': 'begin($event)',
    '(pointermove)': 'track($event)',
    '(pointerup)': 'finish($event)',
    '(pointercancel)': 'abandon()',
  },
})
export class SwipeDirective {
  readonly lwSwipe = output<SwipeDirection>();

  private start: PointerEvent | null = null;
  private readonly travelled = signal<Point>({ x: 0, y: 0 });
  readonly translate = computed(() => `${this.travelled().x}px ${Math.max(0, this.travelled().y)}px`);

  protected begin(event: PointerEvent): void {
    if (!event.isPrimary || event.button !== 0) return this.abandon();
    this.start = event;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
  }

  protected track(event: PointerEvent): void {
    if (this.start?.pointerId !== event.pointerId) return;
    this.travelled.set({ x: event.clientX - this.start.clientX, y: event.clientY - this.start.clientY });
  }

  protected finish(event: PointerEvent): void {
    if (!this.start) return;
    const direction = classify(this.travelled(), event.timeStamp - this.start.timeStamp);
    this.abandon();
    if (direction) this.lwSwipe.emit(direction);
  }

  protected abandon(): void {
    this.start = null;
    this.travelled.set({ x: 0, y: 0 });
  }
}
