import { Component, ElementRef, ViewEncapsulation, afterRenderEffect, inject, output, untracked } from '@angular/core';
import { type Point, anchorTo } from '../overlay/anchor';
import { FocusRing } from '../state/focus-ring';
import { LetterJump } from '../state/letter-jump';
import { PkMenu } from './menu';

@Component({
  selector: 'pk-menu-list',
  template: '<ng-content />',
  styleUrl: './menu-list.scss',
  encapsulation: ViewEncapsulation.None,
  host: {
    role: 'menu',
    '[hidden]': '!menu.opened()',
    '(keydown)': 'onKey($event)',
    '(window:resize)': 'layout()',
  },
})
export class PkMenuList {
  protected readonly menu = inject(PkMenu);
  readonly host: HTMLElement = inject(ElementRef).nativeElement;
  readonly positioned = output<Point>();

  private readonly ring = new FocusRing(this.host);
  private readonly letters = new LetterJump(this.ring);

  constructor() {
    afterRenderEffect(() => {
      if (!this.menu.opened()) return;
      untracked(() => {
        this.layout();
        this.ring.goTo(this.menu.entryIndex);
      });
    });
  }

  layout(): void {
    const { button, side, align, offset } = this.menu;
    if (!button || !this.menu.opened()) return;
    const options = { side: side(), align: align(), offset: offset() };
    const point = anchorTo(button.getBoundingClientRect(), this.host.getBoundingClientRect(), options);
    this.host.style.left = `${point.left}px`;
    this.host.style.top = `${point.top}px`;
    this.host.setAttribute('data-side', options.side);
    this.positioned.emit(point);
  }

  protected onKey(event: KeyboardEvent): void {
    if (this.letters.handle(event) || this.ring.handle(event.key)) {
      event.preventDefault();
      event.stopPropagation();
    }
  }
}
