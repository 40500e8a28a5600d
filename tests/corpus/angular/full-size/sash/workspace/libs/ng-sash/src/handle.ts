import { Component, computed, inject, input, signal } from '@angular/core';
import { SASH_HOST } from './host';
import { type Sizes, sum } from './layout/rules';

export const HANDLE_THICKNESS = 6;

const ARROWS = {
  row: { ArrowLeft: -1, ArrowRight: 1 },
  column: { ArrowUp: -1, ArrowDown: 1 },
} as Record<string, Record<string, number | undefined>>;

@Component({
  selector: 'sash-handle',
  template: '',
  host: {
    role: 'separator',
    tabindex: '0',
    '[attr.aria-label]': 'label()',
    '[attr.aria-orientation]': 'host.direction() === "row" ? "vertical" : "horizontal"',
    '[attr.aria-valuenow]': 'percent()',
    '[class.dragging]': 'grip() !== null',
    '(pointerdown)': 'begin($event)',
    '(pointermove)': 'follow($event)',
    '(pointerup)': 'end()',
    '(pointercancel)': 'cancel()',
    '(dblclick)': 'host.toggleBeside(boundary())',
    '(keydown)': 'press($event)',
  },
  styles: `
    :host { flex: 0 0 6px; background: var(--sash-line, #d6dae1); touch-action: none; cursor: row-resize; }
    :host([aria-orientation='vertical']) { cursor: col-resize; }
    :host(:hover), :host(:focus-visible), :host(.dragging) { background: var(--sash-active, #4a7de0); }
  `,
})
export class SashHandle {
  readonly label = input('Resize');
  readonly step = input(16);

  protected readonly host = inject(SASH_HOST);
  protected readonly boundary = computed(() => this.host.boundaryOf(this));
  protected readonly grip = signal<{ at: number; sizes: Sizes } | null>(null);

  protected readonly percent = computed(() => {
    const sizes = this.host.sizes();
    return Math.round((100 * sum(sizes.slice(0, this.boundary() + 1))) / (sum(sizes) || 1));
  });

  protected begin(event: PointerEvent): void {
    if (event.button !== 0) return;
    (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
    this.grip.set({ at: this.along(event), sizes: this.host.sizes() });
  }

  protected follow(event: PointerEvent): void {
    const grip = this.grip();
    if (grip) this.host.drag(this.boundary(), this.along(event) - grip.at, grip.sizes);
  }

  protected end(): void {
    if (!this.grip()) return;
    this.grip.set(null);
    this.host.finish(this.boundary());
  }

  protected cancel(): void {
    const grip = this.grip();
    if (grip) this.host.move(this.boundary(), 0, grip.sizes);
    this.grip.set(null);
  }

  protected press(event: KeyboardEvent): void {
    const sign = ARROWS[this.host.direction()][event.key];
    if (sign) this.host.move(this.boundary(), sign * this.step() * (event.shiftKey ? 5 : 1));
    else if (event.key === 'Home') this.host.move(this.boundary(), -Infinity);
    else if (event.key === 'End') this.host.move(this.boundary(), Infinity);
    else if (event.key === 'Enter') this.host.toggleBeside(this.boundary());
    else if (event.key === 'Escape') this.cancel();
    else return;
    event.preventDefault();
  }

  private along(event: PointerEvent): number {
    return this.host.direction() === 'row' ? event.clientX : event.clientY;
  }
}
