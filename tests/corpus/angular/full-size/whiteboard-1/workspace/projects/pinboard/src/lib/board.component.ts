import { NgTemplateOutlet } from '@angular/common';
import { Component, ElementRef, TemplateRef, booleanAttribute, contentChild, inject, input, signal } from '@angular/core';
import { BoardStore } from './board-store';
import { Camera } from './camera';
import { type BoardItem, type Point, type Rect, boundsOf, spanning } from './geometry';
import { type Guide, snap } from './snap';

interface Gesture {
  move(event: PointerEvent): void;
  end?(): void;
}

const SNAP_PIXELS = 6;

@Component({
  selector: 'pb-board',
  imports: [NgTemplateOutlet],
  templateUrl: './board.component.html',
  styleUrl: './board.component.css',
  host: {
    tabindex: '0',
    role: 'listbox',
    'aria-multiselectable': 'true',
    '(wheel)': 'onWheel($event)',
    '(pointerdown)': 'onDown($event)',
    '(pointermove)': 'gesture?.move($event)',
    '(pointerup)': 'onUp()',
    '(pointercancel)': 'onUp()',
  },
})
export class BoardComponent {
  readonly grid = input(0);
  readonly guides = input(false, { transform: booleanAttribute });
  readonly marquee = input<'touch' | 'enclose'>('touch');
  readonly camera = new Camera();

  protected readonly store = inject(BoardStore);
  protected readonly template = contentChild.required(TemplateRef);
  protected readonly band = signal<Rect | null>(null);
  protected readonly activeGuides = signal<Guide[]>([]);
  protected gesture: Gesture | null = null;
  private readonly element: HTMLElement = inject(ElementRef).nativeElement;

  zoomBy(factor: number): void {
    this.camera.zoomAt({ x: this.element.clientWidth / 2, y: this.element.clientHeight / 2 }, factor);
  }

  fitAll(): void {
    if (this.store.items().length) this.camera.fit(boundsOf(this.store.items()), this.element.getBoundingClientRect());
  }

  protected onWheel(event: WheelEvent): void {
    event.preventDefault();
    if (event.ctrlKey) this.camera.zoomAt(this.local(event), event.deltaY < 0 ? 1.25 : 0.8);
    else this.camera.panBy(-event.deltaX, -event.deltaY);
  }

  protected onDown(event: PointerEvent, item?: BoardItem): void {
    event.stopPropagation();
    this.element.setPointerCapture(event.pointerId);
    if (event.button === 1) this.gesture = { move: (next) => this.camera.panBy(next.movementX, next.movementY) };
    else if (item && !item.locked) this.gesture = this.drag(event, item);
    else this.gesture = this.sweep(event);
  }

  protected onUp(): void {
    this.gesture?.end?.();
    this.gesture = null;
    this.band.set(null);
    this.activeGuides.set([]);
  }

  private sweep(down: PointerEvent): Gesture {
    const origin = this.camera.toBoard(this.local(down));
    const keep = down.shiftKey ? this.store.selection() : [];
    this.store.select(keep);
    return {
      move: (event) => {
        const area = spanning(origin, this.camera.toBoard(this.local(event)));
        this.band.set(area);
        this.store.pickArea(area, this.marquee(), keep);
      },
    };
  }

  private drag(down: PointerEvent, item: BoardItem): Gesture | null {
    this.store.pick(item, down.shiftKey);
    if (!this.store.isSelected(item.id)) return null;
    const before = this.store.items();
    const moving = this.store.selection();
    const neighbours = this.guides() ? before.filter((other) => !moving.includes(other)) : [];
    const start = boundsOf(moving);
    return {
      move: (event) => {
        const zoom = this.camera.zoom();
        const x = start.x + (event.clientX - down.clientX) / zoom;
        const y = start.y + (event.clientY - down.clientY) / zoom;
        const { rect, guides } = event.altKey
          ? { rect: { ...start, x, y }, guides: [] }
          : snap({ ...start, x, y }, neighbours, { grid: this.grid(), reach: SNAP_PIXELS / zoom });
        this.activeGuides.set(guides);
        this.store.preview(moving.map((each) => ({ ...each, x: each.x + rect.x - start.x, y: each.y + rect.y - start.y })));
      },
      end: () => {
        if (this.store.items() !== before) this.store.timeline.record('Move', before);
      },
    };
  }

  private local(event: MouseEvent): Point {
    const frame = this.element.getBoundingClientRect();
    return { x: event.clientX - frame.left, y: event.clientY - frame.top };
  }
}
