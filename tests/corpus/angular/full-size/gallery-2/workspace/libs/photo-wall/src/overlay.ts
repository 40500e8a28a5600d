import { Component, ElementRef, afterRenderEffect, inject, input } from '@angular/core';
import { GalleryStore } from './gallery-store';

const KEYS: Record<string, ((store: GalleryStore) => unknown) | undefined> = {
  ArrowRight: (store) => store.advance(1),
  ArrowLeft: (store) => store.advance(-1),
  Home: (store) => store.show(0),
  End: (store) => store.show(Infinity),
  Escape: (store) => store.dismiss(),
};

@Component({
  selector: 'pw-overlay',
  template: '<ng-content />',
  host: {
    role: 'dialog',
    tabindex: '-1',
    'aria-modal': 'true',
    '[attr.aria-label]': 'label()',
    '[style.display]': 'store.viewing() ? "flex" : "none"',
    '(keydown)': 'press($event)',
  },
  styles: `
    :host {
      position: fixed;
      inset: 0;
      z-index: 1000;
      flex-direction: column;
      outline: none;
      background: rgb(12 12 16 / 96%);
      color: white;
    }
  `,
})
export class Overlay {
  readonly label = input('Photo viewer');

  protected readonly store = inject(GalleryStore);
  private readonly element: HTMLElement = inject(ElementRef).nativeElement;

  constructor() {
    afterRenderEffect((onCleanup) => {
      if (!this.store.viewing()) return;
      const before = document.activeElement;
      this.element.focus();
      onCleanup(() => (before as HTMLElement | null)?.focus());
    });
  }

  protected press(event: KeyboardEvent): void {
    if (event.key === 'Tab') return this.keepFocusInside(event);
    const action = KEYS[event.key];
    if (!action) return;
    event.preventDefault();
    action(this.store);
  }

  private keepFocusInside(event: KeyboardEvent): void {
    const stops = Array.from(this.element.querySelectorAll<HTMLElement>('button:enabled, a[href], input:enabled'));
    const at = stops.indexOf(document.activeElement as HTMLElement);
    event.preventDefault();
    const to = event.shiftKey ? Math.max(at, 0) - 1 : (at + 1) % stops.length;
    stops.at(to)?.focus();
  }
}
