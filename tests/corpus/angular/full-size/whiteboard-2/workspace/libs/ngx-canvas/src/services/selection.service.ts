import { Injectable, computed, inject, signal } from '@angular/core';
import type { Box, Shape } from '../model';
import { SceneService } from './scene.service';

export type LassoMode = 'touch' | 'enclose';

function caughtBy(box: Box, { x, y, w, h }: Shape, mode: LassoMode): boolean {
  return mode === 'enclose'
    ? box.left <= x && box.top <= y && box.right >= x + w && box.bottom >= y + h
    : box.right > x && box.bottom > y && box.left < x + w && box.top < y + h;
}

@Injectable()
export class SelectionService {
  private readonly scene = inject(SceneService);
  private readonly fixed = signal(new Set<string>());
  private readonly pending = signal(new Set<string>());

  readonly shapes = computed(() =>
    this.scene.shapes().filter(({ id, locked }) => !locked && (this.fixed().has(id) || this.pending().has(id))),
  );

  has(id: string): boolean {
    return this.shapes().some((shape) => shape.id === id);
  }

  press(id: string, shiftKey: boolean): void {
    const next = new Set(shiftKey || this.has(id) ? this.fixed() : []);
    if (shiftKey && next.has(id)) next.delete(id);
    else next.add(id);
    this.fixed.set(next);
  }

  sweep(box: Box, mode: LassoMode): void {
    const caught = this.scene.shapes().filter((shape) => caughtBy(box, shape, mode));
    this.pending.set(new Set(caught.map((shape) => shape.id)));
  }

  settle(): void {
    this.fixed.set(new Set(this.shapes().map((shape) => shape.id)));
    this.pending.set(new Set());
  }

  all(): void {
    this.fixed.set(new Set(this.scene.shapes().map((shape) => shape.id)));
  }

  none(): void {
    this.fixed.set(new Set());
  }
}
