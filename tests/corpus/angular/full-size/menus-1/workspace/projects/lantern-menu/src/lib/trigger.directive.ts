import { Directive, ElementRef, inject, input } from '@angular/core';
import { LayerStack } from './layer-stack.service';
import { LnMenu } from './menu.component';

@Directive({
  selector: '[lnMenuTrigger]',
  host: {
    'aria-haspopup': 'menu',
    '[attr.aria-expanded]': 'menu().isOpen()',
    '(click)': 'toggle()',
    '(keydown)': 'onKeyDown($event)',
  },
})
export class LnMenuTrigger {
  private readonly opener = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly parent = inject(LnMenu, { optional: true });
  private readonly layers = inject(LayerStack);

  readonly menu = input.required<LnMenu>({ alias: 'lnMenuTrigger' });

  protected toggle(): void {
    if (this.menu().isOpen()) this.layers.close(this.menu(), true);
    else this.menu().show({ opener: this.opener, parent: this.parent });
  }

  protected onKeyDown(event: KeyboardEvent): void {
    const opening = this.parent ? ['ArrowRight'] : ['ArrowDown', 'ArrowUp'];
    if (!opening.includes(event.key)) return;
    event.preventDefault();
    event.stopPropagation();
    this.menu().show({ opener: this.opener, parent: this.parent, focus: event.key === 'ArrowUp' ? 'last' : 'first' });
  }
}
