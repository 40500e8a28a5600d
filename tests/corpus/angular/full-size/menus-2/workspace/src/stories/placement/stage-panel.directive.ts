import { Directive, inject } from '@angular/core';
import { PkMenu, PkMenuList, type Point } from '@popkit/menu';

const MARGIN = 8;

@Directive({ selector: 'pk-menu-list[sbStagePanel]' })
export class StagePanelDirective {
  private readonly menu = inject(PkMenu);
  private readonly list = inject(PkMenuList);

  constructor() {
    this.list.positioned.subscribe((point) => this.settle(point));
  }

  private settle({ left, top }: Point): void {
    const panel = this.list.host;
    const button = this.menu.button!.getBoundingClientRect();
    const maxLeft = window.innerWidth - panel.offsetWidth - MARGIN;
    const maxTop = window.innerHeight - panel.offsetHeight - MARGIN;
    let side = this.menu.side();

    if ((side === 'bottom' && top > maxTop) || (side === 'top' && top < MARGIN)) {
      top = button.top + button.bottom - top - panel.offsetHeight;
      side = side === 'top' ? 'bottom' : 'top';
    } else if ((side === 'right' && left > maxLeft) || (side === 'left' && left < MARGIN)) {
      left = button.left + button.right - left - panel.offsetWidth;
      side = side === 'left' ? 'right' : 'left';
    }

    panel.style.left = `${Math.min(Math.max(left, MARGIN), maxLeft)}px`;
    panel.style.top = `${Math.min(Math.max(top, MARGIN), maxTop)}px`;
    panel.setAttribute('data-side', side);
  }
}
