import { Directive, input, signal } from '@angular/core';
import type { BoardStore } from '../state/board-store';

@Directive({
  selector: '[lbBoard]',
  host: { class: 'lb-board', '(keydown)': 'onShortcut($event)' },
})
export class LbBoard {
  readonly store = input.required<BoardStore<any>>({ alias: 'lbBoard' });
  /** The card in the air, by pointer or by keyboard. */
  readonly held = signal<string | null>(null);

  protected onShortcut(event: KeyboardEvent): void {
    if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== 'z' || this.held()) return;
    event.preventDefault();
    if (event.shiftKey) this.store().history.redo();
    else this.store().history.undo();
  }
}
