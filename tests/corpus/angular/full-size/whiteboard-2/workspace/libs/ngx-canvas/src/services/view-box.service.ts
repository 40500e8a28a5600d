import { Injectable, computed, signal } from '@angular/core';
import type { Box } from '../model';

const HOME = { x: 0, y: 0, scale: 1 };
const limit = (scale: number) => Math.max(0.25, Math.min(scale, 4));

@Injectable()
export class ViewBoxService {
  readonly width = 800;
  readonly height = 480;
  private readonly view = signal(HOME);

  readonly scale = computed(() => this.view().scale);
  readonly attribute = computed(() => {
    const { x, y, scale } = this.view();
    return `${x} ${y} ${this.width / scale} ${this.height / scale}`;
  });

  toScene(px: number, py: number): [number, number] {
    const { x, y, scale } = this.view();
    return [x + px / scale, y + py / scale];
  }

  scroll(px: number, py: number): void {
    const [x, y] = this.toScene(px, py);
    this.view.update((view) => ({ ...view, x, y }));
  }

  magnify(factor: number, px = this.width / 2, py = this.height / 2): void {
    const [x, y] = this.toScene(px, py);
    const scale = limit(this.scale() * factor);
    this.view.set({ x: x - px / scale, y: y - py / scale, scale });
  }

  frame({ left, top, right, bottom }: Box, padding = 32): void {
    if (!(right > left)) return;
    const scale = limit(Math.min((this.width - padding * 2) / (right - left), (this.height - padding * 2) / (bottom - top)));
    this.view.set({ x: (left + right - this.width / scale) / 2, y: (top + bottom - this.height / scale) / 2, scale });
  }

  home(): void {
    this.view.set(HOME);
  }
}
