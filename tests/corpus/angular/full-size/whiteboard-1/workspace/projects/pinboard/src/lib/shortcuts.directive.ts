import { Directive, inject } from '@angular/core';
import { BoardStore } from './board-store';

@Directive({ selector: '[pbShortcuts]', host: { '(keydown)': 'onKey($event)' } })
export class BoardShortcutsDirective {
  private readonly store = inject(BoardStore);

  protected onKey(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    const command = event.ctrlKey || event.metaKey;
    if (command && key === 'z' && event.shiftKey) this.store.redo();
    else if (command && key === 'z') this.store.undo();
    else if (command && key === 'a') this.store.select(this.store.items());
    else if (key === 'escape') this.store.select([]);
    else if (key === 'delete' || key === 'backspace') this.store.removeSelection();
    else return;
    event.preventDefault();
  }
}
