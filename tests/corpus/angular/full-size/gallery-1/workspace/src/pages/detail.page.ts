import { PercentPipe } from '@angular/common';
import { Component, computed, signal, viewChild } from '@angular/core';
import { type Point, ZoomDirective } from 'ngx-lightwell';
import { PHOTOS } from '../data/photos';
import { megapixels } from '../data/wording';

const FRAME = { width: 600, height: 400 };

@Component({
  selector: 'demo-detail',
  imports: [PercentPipe, ZoomDirective],
  templateUrl: './detail.page.html',
  styles: `
    .frame { overflow: hidden; touch-action: none; background: #222; }
    img { width: 100%; height: 100%; cursor: grab; user-select: none; }
  `,
})
export class DetailPage {
  protected readonly photo = PHOTOS[0];
  protected readonly frame = FRAME;
  protected readonly resolution = megapixels(this.photo);

  private readonly zoomer = viewChild(ZoomDirective);
  private readonly wanted = signal<Point>({ x: 0, y: 0 });
  private grip: Point | null = null;

  protected readonly offset = computed<Point>(() => {
    const overhang = ((this.zoomer()?.scale() ?? 1) - 1) / 2;
    const within = (value: number, size: number) => Math.max(-size * overhang, Math.min(size * overhang, value));
    return { x: within(this.wanted().x, FRAME.width), y: within(this.wanted().y, FRAME.height) };
  });

  protected hold(event: PointerEvent): void {
    (event.target as Element).setPointerCapture(event.pointerId);
    this.grip = { x: event.clientX - this.offset().x, y: event.clientY - this.offset().y };
  }

  protected drag(event: PointerEvent): void {
    if (!this.grip) return;
    this.wanted.set({ x: event.clientX - this.grip.x, y: event.clientY - this.grip.y });
  }

  protected release(): void {
    this.grip = null;
    this.wanted.set(this.offset());
  }
}
