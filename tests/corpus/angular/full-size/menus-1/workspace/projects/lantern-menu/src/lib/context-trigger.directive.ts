import { Directive, ElementRef, inject, input } from '@angular/core';
import type { LnMenu } from './menu.component';

@Directive({
  selector: '[lnContextTrigger]',
  host: { '(contextmenu)': 'open($event)' },
})
export class LnContextTrigger {
  private readonly opener = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;

  readonly menu = input.required<LnMenu>({ alias: 'lnContextTrigger' });

  protected open(event: MouseEvent): void {
    event.preventDefault();
    this.menu().show({ opener: this.opener, point: new DOMRect(event.clientX, event.clientY, 0, 0) });
  }
}
