import { Directive, ElementRef, booleanAttribute, inject, input, output } from '@angular/core';
import { LayerStack } from './layer-stack.service';

@Directive({
  selector: '[lnMenuItem]',
  host: {
    class: 'ln-item',
    role: 'menuitem',
    tabindex: '-1',
    '[attr.disabled]': 'null',
    '[attr.aria-disabled]': 'disabled() || null',
    '(click)': 'choose()',
    '(pointermove)': 'disabled() || element.focus()',
  },
})
export class LnMenuItem {
  readonly element = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly layers = inject(LayerStack);

  readonly disabled = input(false, { transform: booleanAttribute });
  readonly keepOpen = input(false, { transform: booleanAttribute });
  /** What typing matches, when it is not the visible text. */
  readonly textValue = input<string>();
  readonly chosen = output<void>();

  get label(): string {
    return this.textValue() ?? this.element.textContent!.trim();
  }

  protected choose(): void {
    if (this.disabled()) return;
    this.chosen.emit();
    if (!this.keepOpen() && !this.element.hasAttribute('aria-haspopup')) this.layers.closeAll();
  }
}
