import {
  Component,
  DestroyRef,
  ElementRef,
  afterNextRender,
  computed,
  contentChildren,
  forwardRef,
  inject,
  input,
  model,
  output,
} from '@angular/core';
import { HANDLE_THICKNESS, SashHandle } from './handle';
import { SASH_HOST, type SashHost } from './host';
import { reopen, shut } from './layout/collapse';
import { fitToSpace } from './layout/fit';
import { moveBoundary } from './layout/move';
import type { Direction, Sizes } from './layout/rules';
import { SashPane } from './pane';

@Component({
  selector: 'sash-group',
  template: '<ng-content />',
  providers: [{ provide: SASH_HOST, useExisting: forwardRef(() => SashGroup) }],
  host: { '[style.flex-direction]': 'direction()' },
  styles: ':host { display: flex; width: 100%; height: 100%; overflow: hidden; }',
})
export class SashGroup implements SashHost {
  readonly direction = input<Direction>('row');
  readonly sizes = model<Sizes>([]);
  /** The index of the handle that was just let go. */
  readonly dragEnd = output<number>();

  private readonly element = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly panes = contentChildren(SashPane);
  private readonly handles = contentChildren(SashHandle);
  private readonly rules = computed(() => this.panes().map((pane) => pane.rule()));
  private readonly lastOpen = new Map<number, number>();

  readonly names = computed(() => this.panes().map((pane) => pane.name()));

  constructor() {
    const observer = new ResizeObserver(() => this.refit());
    afterNextRender(() => observer.observe(this.element));
    inject(DestroyRef).onDestroy(() => observer.disconnect());
  }

  sizeOf(name: string): number | undefined {
    return this.sizes()[this.names().indexOf(name)];
  }

  boundaryOf(handle: object): number {
    return this.handles().findIndex((candidate) => candidate === handle);
  }

  move(boundary: number, delta: number, from: Sizes = this.sizes()): void {
    this.sizes.set(moveBoundary(from, this.rules(), boundary, delta));
  }

  /** Like `move`, but a collapsible pane shuts when squeezed to under half its minimum. */
  drag(boundary: number, delta: number, from: Sizes): void {
    const squeezed = delta < 0 ? boundary : boundary + 1;
    const rule = this.rules()[squeezed];
    if (rule.collapsible && from[squeezed] > 0 && from[squeezed] - Math.abs(delta) < rule.min / 2) {
      this.lastOpen.set(squeezed, from[squeezed]);
      this.sizes.set(shut(from, this.rules(), squeezed));
    } else {
      this.move(boundary, delta, from);
    }
  }

  finish(boundary: number): void {
    this.dragEnd.emit(boundary);
  }

  toggle(name: string): void {
    const pane = this.names().indexOf(name);
    if (!this.rules()[pane]?.collapsible) return;
    const sizes = this.sizes();
    if (sizes[pane] === 0) {
      this.sizes.set(reopen(sizes, this.rules(), pane, this.lastOpen.get(pane) ?? this.panes()[pane].size()));
    } else {
      this.lastOpen.set(pane, sizes[pane]);
      this.sizes.set(shut(sizes, this.rules(), pane));
    }
  }

  toggleBeside(boundary: number): void {
    const pane = [boundary, boundary + 1].find((index) => this.rules()[index].collapsible);
    if (pane !== undefined) this.toggle(this.names()[pane]);
  }

  reset(): void {
    this.refit([]);
  }

  private refit(from: Sizes = this.sizes()): void {
    const extent = this.direction() === 'row' ? this.element.clientWidth : this.element.clientHeight;
    if (extent === 0) return;
    const start = from.length === this.panes().length ? from : this.panes().map((pane) => pane.size());
    this.sizes.set(fitToSpace(start, this.rules(), extent - this.handles().length * HANDLE_THICKNESS));
  }
}
