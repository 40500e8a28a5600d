import { Component, ElementRef, ViewEncapsulation, contentChildren, inject, input, signal } from '@angular/core';
import { type Placement, place } from './geometry';
import { LnMenuItem } from './item.directive';
import { type Layer, LayerStack } from './layer-stack.service';
import { Typeahead } from './typeahead';

export interface OpenRequest {
  opener: HTMLElement;
  parent?: LnMenu | null;
  point?: DOMRect;
  focus?: 'first' | 'last';
}

@Component({
  selector: 'ln-menu',
  template: '<ng-content />',
  styleUrl: './menu.component.css',
  encapsulation: ViewEncapsulation.None,
  host: {
    role: 'menu',
    popover: 'manual',
    tabindex: '-1',
    '(keydown)': 'onKeyDown($event)',
    '(window:resize)': 'reposition()',
    '(window:scroll)': 'reposition()',
  },
})
export class LnMenu implements Layer {
  private readonly element = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly layers = inject(LayerStack);
  private readonly items = contentChildren(LnMenuItem, { descendants: true });
  private readonly typeahead = new Typeahead();
  private request: OpenRequest | null = null;

  readonly placement = input<Placement>();
  readonly gap = input(4);
  readonly isOpen = signal(false);

  show(request: OpenRequest): void {
    this.layers.push(this, request.parent ?? null);
    this.request = request;
    this.isOpen.set(true);
    this.element.showPopover();
    this.reposition();
    const item = this.enabledItems().at(request.focus === 'last' ? -1 : 0);
    (item?.element ?? this.element).focus();
  }

  hide(restoreFocus: boolean): void {
    this.element.hidePopover();
    this.isOpen.set(false);
    if (restoreFocus) this.request?.opener.focus();
    this.request = null;
  }

  owns(target: Node): boolean {
    if (this.element.contains(target)) return true;
    return !!this.request && !this.request.point && this.request.opener.contains(target);
  }

  protected reposition(): void {
    if (!this.request) return;
    const { opener, parent, point } = this.request;
    const { x, y, side } = place(
      point ?? opener.getBoundingClientRect(),
      this.element.getBoundingClientRect(),
      { width: window.innerWidth, height: window.innerHeight },
      this.placement() ?? (parent ? 'right-start' : 'bottom-start'),
      this.gap(),
    );
    this.element.style.translate = `${Math.round(x)}px ${Math.round(y)}px`;
    this.element.dataset['side'] = side;
  }

  protected onKeyDown(event: KeyboardEvent): void {
    const items = this.enabledItems();
    const current = items.findIndex((item) => item.element === event.target);
    if (this.typeahead.accepts(event)) {
      const labels = items.map((item) => item.label);
      items[this.typeahead.find(event, labels, current)]?.element.focus();
    } else if (!this.navigate(event.key, items, current)) {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  }

  private navigate(key: string, items: LnMenuItem[], current: number): boolean {
    const targets: Record<string, number> = {
      ArrowDown: (current + 1) % items.length,
      ArrowUp: Math.max(current, 0) - 1,
      Home: 0,
      End: -1,
    };
    if (key in targets) items.at(targets[key])?.element.focus();
    else if (key === 'Enter' || key === ' ') items[current]?.element.click();
    else if (key === 'ArrowLeft' && this.request?.parent) this.layers.close(this, true);
    else return false;
    return true;
  }

  private enabledItems(): LnMenuItem[] {
    return this.items().filter((item) => !item.disabled() && item.element.closest('ln-menu') === this.element);
  }
}
