import { Component, booleanAttribute, inject, input, output } from '@angular/core';
import { PkMenu } from '../menu/menu';

@Component({
  selector: 'pk-item',
  template: `
    <ng-content />
    @if (hint()) {
      <kbd>{{ hint() }}</kbd>
    }
  `,
  host: {
    class: 'pk-row',
    role: 'menuitem',
    tabindex: '-1',
    '[attr.aria-disabled]': 'disabled()',
    '[attr.data-text]': 'text()',
    '(click)': 'onClick()',
  },
})
export class PkItem {
  private readonly menu = inject(PkMenu);

  readonly disabled = input(false, { transform: booleanAttribute });
  readonly hint = input('');
  readonly text = input<string | null>(null);
  readonly activate = output<void>();

  protected onClick(): void {
    if (this.disabled()) return;
    this.activate.emit();
    this.menu.closeChain();
  }
}
