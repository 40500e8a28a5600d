import { Directive, ElementRef, HostListener, inject } from '@angular/core';
import { PkMenu } from './menu';

@Directive({
  selector: '[pkMenuButton]',
  host: {
    'aria-haspopup': 'menu',
    '[attr.aria-expanded]': 'menu.opened()',
    '[attr.role]': 'menu.parent ? "menuitem" : null',
    '[attr.tabindex]': 'menu.parent ? -1 : null',
    '[class.pk-row]': '!!menu.parent',
  },
})
export class PkMenuButton {
  protected readonly menu = inject(PkMenu);

  constructor() {
    this.menu.button = inject(ElementRef).nativeElement;
  }

  @HostListener('click')
  onClick(): void {
    if (this.menu.opened()) this.menu.close(true);
    else this.menu.open();
  }

  @HostListener('keydown', ['$event'])
  onKey(event: KeyboardEvent): void {
    const entries: Record<string, number> = this.menu.parent ? { ArrowRight: 0 } : { ArrowDown: 0, ArrowUp: -1 };
    if (!(event.key in entries)) return;
    event.preventDefault();
    event.stopPropagation();
    this.menu.open(entries[event.key]);
  }
}
