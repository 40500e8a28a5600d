import { Component, ElementRef, inject, input, numberAttribute, signal } from '@angular/core';
import type { MenuAlign, MenuSide } from '../overlay/anchor';

@Component({
  selector: 'pk-menu',
  template: '<ng-content />',
  styles: ':host { display: contents; }',
  host: {
    '(document:pointerdown)': 'onPointerDown($event)',
    '(keydown.escape)': 'stepBack($event)',
    '(keydown.arrowleft)': 'parent ? stepBack($event) : null',
    '(keydown.tab)': 'closeChain()',
    '(keydown.shift.tab)': 'closeChain()',
  },
})
export class PkMenu {
  private readonly host: HTMLElement = inject(ElementRef).nativeElement;
  readonly parent: PkMenu | null = inject(PkMenu, { optional: true, skipSelf: true });

  readonly side = input<MenuSide>(this.parent ? 'right' : 'bottom');
  readonly align = input<MenuAlign>('start');
  readonly offset = input(4, { transform: numberAttribute });

  readonly opened = signal(false);
  button: HTMLElement | null = null;
  entryIndex = 0;
  private child: PkMenu | null = null;

  open(entryIndex = 0): void {
    if (this.parent) {
      this.parent.child?.close();
      this.parent.child = this;
    }
    this.entryIndex = entryIndex;
    this.opened.set(true);
  }

  close(refocus = false): void {
    if (!this.opened()) return;
    this.child?.close();
    this.opened.set(false);
    if (refocus) this.button?.focus();
  }

  closeChain(): void {
    if (this.parent) this.parent.closeChain();
    else this.close(true);
  }

  protected stepBack(event: Event): void {
    if (!this.opened()) return;
    event.stopPropagation();
    this.close(true);
  }

  protected onPointerDown(event: Event): void {
    if (!event.composedPath().includes(this.host)) this.close();
  }
}
