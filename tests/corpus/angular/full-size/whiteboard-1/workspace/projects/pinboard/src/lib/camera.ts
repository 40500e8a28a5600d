import { computed, signal } from '@angular/core';
import type { Point, Rect } from './geometry';

const MIN_ZOOM = 0.25;
const MAX_ZOOM = 4;

/** Maps between screen pixels and board units. */
export class Camera {
  readonly zoom = signal(1);
  readonly offset = signal<Point>({ x: 0, y: 0 });
  readonly transform = computed(() => `translate(${this.offset().x}px, ${this.offset().y}px) scale(${this.zoom()})`);

  toBoard(screen: Point): Point {
    const { x, y } = this.offset();
    return { x: (screen.x - x) / this.zoom(), y: (screen.y - y) / this.zoom() };
  }

  panBy(dx: number, dy: number): void {
    this.offset.update(({ x, y }) => ({ x: x + dx, y: y + dy }));
  }

  /** Zoom while whatever is under `screen` stays there. */
  zoomAt(screen: Point, factor: number): void {
    this.place(this.toBoard(screen), screen, this.zoom() * factor);
  }

  fit(content: Rect, view: { width: number; height: number }, margin = 32): void {
    const zoom = Math.min((view.width - 2 * margin) / content.width, (view.height - 2 * margin) / content.height);
    const middle = { x: content.x + content.width / 2, y: content.y + content.height / 2 };
    this.place(middle, { x: view.width / 2, y: view.height / 2 }, zoom);
  }

  reset(): void {
    this.zoom.set(1);
    this.offset.set({ x: 0, y: 0 });
  }

  private place(board: Point, screen: Point, wanted: number): void {
    const zoom = Math.min(MAX_ZOOM, Math.max(MIN_ZOOM, wanted));
    this.zoom.set(zoom);
    this.offset.set({ x: screen.x - board.x * zoom, y: screen.y - board.y * zoom });
  }
}
