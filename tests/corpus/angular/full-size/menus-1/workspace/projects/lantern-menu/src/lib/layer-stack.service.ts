import { DOCUMENT } from '@angular/common';
import { DestroyRef, Injectable, inject } from '@angular/core';

export interface Layer {
  owns(target: Node): boolean;
  hide(restoreFocus: boolean): void;
}

/** The open menus, outermost first. */
@Injectable({ providedIn: 'root' })
export class LayerStack {
  private readonly layers: Layer[] = [];

  constructor() {
    const document = inject(DOCUMENT);
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    document.addEventListener('pointerdown', (event) => this.onPointerDown(event), options);
    document.addEventListener('keydown', (event) => this.onKeyDown(event), options);
    inject(DestroyRef).onDestroy(() => listening.abort());
  }

  push(layer: Layer, parent: Layer | null): void {
    this.trim(parent ? this.layers.indexOf(parent) + 1 : 0, false);
    this.layers.push(layer);
  }

  close(layer: Layer, restoreFocus: boolean): void {
    const depth = this.layers.indexOf(layer);
    if (depth >= 0) this.trim(depth, restoreFocus);
  }

  closeAll(): void {
    this.trim(0, true);
  }

  private trim(depth: number, restoreFocus: boolean): void {
    while (this.layers.length > depth) {
      const layer = this.layers.pop()!;
      layer.hide(restoreFocus && this.layers.length === depth);
    }
  }

  private onPointerDown(event: PointerEvent): void {
    const inside = this.layers.findLastIndex((layer) => layer.owns(event.target as Node));
    this.trim(inside + 1, false);
  }

  private onKeyDown(event: KeyboardEvent): void {
    if (this.layers.length === 0) return;
    if (event.key === 'Escape') {
      event.stopPropagation();
      this.trim(this.layers.length - 1, true);
    } else if (event.key === 'Tab') {
      this.closeAll();
    }
  }
}
