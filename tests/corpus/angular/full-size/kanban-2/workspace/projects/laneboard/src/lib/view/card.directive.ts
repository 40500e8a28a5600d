import { Directive, inject, input } from '@angular/core';
import { LbBoard } from './board.directive';

@Directive({
  selector: '[lbCard]',
  host: {
    class: 'lb-card',
    role: 'listitem',
    tabindex: '0',
    draggable: 'true',
    '[attr.data-card]': 'id()',
    '[class.lb-held]': 'board.held() === id()',
    '(dragstart)': 'lift($event)',
    '(dragend)': 'board.held.set(null)',
  },
})
export class LbCard {
  protected readonly board = inject(LbBoard);
  readonly id = input.required<string>({ alias: 'lbCard' });

  protected lift(event: DragEvent): void {
    event.dataTransfer?.setData('text/plain', this.id());
    this.board.held.set(this.id());
  }
}
