import { Component, ElementRef, computed, inject, input, signal } from '@angular/core';
import type { Column } from '../model';
import { LbBoard } from './board.directive';

@Component({
  selector: '[lbColumn]',
  host: {
    '[attr.data-column]': 'column().id',
    '[attr.data-load]': 'load()',
    '[class.lb-hover]': 'hover()',
    '(dragover)': 'over($event)',
    '(dragleave)': 'hover.set(false)',
    '(drop)': 'drop($event)',
  },
  template: `
    <h3>
      {{ column().title }}
      @if (column().limit; as limit) {
        <span class="lb-count">{{ board.store().used(column()) }} / {{ limit }}</span>
      }
    </h3>
    <div role="list" [attr.aria-label]="column().title"><ng-content /></div>
  `,
  styles: `
    :host { flex: 1; min-height: 8rem; padding: 0.5rem; border-radius: 6px; background: #f1f2f4; }
    :host(.lb-hover) { outline: 2px dashed #579; }
    :host([data-load='full']) .lb-count { color: #a60; }
    :host([data-load='over']) { background: #fde8e6; }
  `,
})
export class LbColumn {
  protected readonly board = inject(LbBoard);
  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;

  readonly column = input.required<Column>({ alias: 'lbColumn' });
  readonly lane = input<string>();

  protected readonly hover = signal(false);
  protected readonly load = computed(() => this.board.store().load(this.column()));

  protected over(event: DragEvent): void {
    if (!this.board.held()) return;
    event.preventDefault();
    this.hover.set(true);
  }

  protected drop(event: DragEvent): void {
    event.preventDefault();
    this.hover.set(false);
    const id = this.board.held();
    if (!id) return;
    const below = Array.from(this.host.querySelectorAll<HTMLElement>('[data-card]')).find((element) => {
      const box = element.getBoundingClientRect();
      return element.dataset['card'] !== id && event.clientY < box.top + box.height / 2;
    });
    this.board.store().move(id, { column: this.column().id, before: below?.dataset['card'] ?? null, lane: this.lane() });
    this.board.held.set(null);
  }
}
