import { DestroyRef, Directive, ElementRef, afterNextRender, inject, input, signal } from '@angular/core';
import type { Placement } from './option';

const GAP = 4;
const MARGIN = 8;
const TALLEST = 280;
const NARROWEST = 200;

export function place(anchor: DOMRect, contentHeight: number, viewport: { width: number; height: number }): Placement {
  const wanted = Math.min(contentHeight, TALLEST);
  const below = viewport.height - anchor.bottom - GAP - MARGIN;
  const above = anchor.top - GAP - MARGIN;
  const side = below >= wanted || below >= above ? 'below' : 'above';
  const maxHeight = Math.min(TALLEST, side === 'below' ? below : above);
  const width = Math.max(anchor.width, NARROWEST);
  return {
    side,
    width,
    maxHeight,
    top: side === 'below' ? anchor.bottom + GAP : anchor.top - GAP - Math.min(wanted, maxHeight),
    left: Math.max(MARGIN, Math.min(anchor.left, viewport.width - width - MARGIN)),
  };
}

/** Keeps a fixed-position element beside another as the page scrolls and resizes. */
@Directive({
  selector: '[pwAnchored]',
  host: {
    style: 'position: fixed',
    '[attr.data-side]': 'placement()?.side',
    '[style.top.px]': 'placement()?.top',
    '[style.left.px]': 'placement()?.left',
    '[style.width.px]': 'placement()?.width',
    '[style.max-height.px]': 'placement()?.maxHeight',
  },
})
export class PwAnchored {
  readonly anchor = input.required<HTMLElement>({ alias: 'pwAnchored' });
  protected readonly placement = signal<Placement | null>(null);
  private readonly element = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;

  constructor() {
    const stop = new AbortController();
    const observer = new ResizeObserver(() => this.update());
    afterNextRender(() => {
      observer.observe(this.element);
      window.addEventListener('scroll', () => this.update(), { capture: true, signal: stop.signal });
      window.addEventListener('resize', () => this.update(), { signal: stop.signal });
    });
    inject(DestroyRef).onDestroy(() => {
      stop.abort();
      observer.disconnect();
    });
  }

  private update(): void {
    const viewport = { width: window.innerWidth, height: window.innerHeight };
    this.placement.set(place(this.anchor().getBoundingClientRect(), this.element.scrollHeight, viewport));
  }
}
