import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import type { Direction, Mark } from '../core/puzzle';
import type { Game } from '../play/game';

const ARROWS = new Map<string, [Direction, number]>([
  ['ArrowLeft', ['across', -1]],
  ['ArrowRight', ['across', 1]],
  ['ArrowUp', ['down', -1]],
  ['ArrowDown', ['down', 1]],
]);

@Component({
  selector: 'xw-grid',
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './grid.component.html',
  styleUrl: './grid.component.css',
  host: {
    tabindex: '0',
    role: 'application',
    'aria-label': 'Crossword grid',
    '[style.--columns]': 'game().puzzle.width',
    '(keydown)': 'onKey($event)',
  },
})
export class XwGrid {
  readonly game = input.required<Game>();
  readonly marks = input<ReadonlyMap<number, Mark>>(new Map());
  readonly squareClick = output<number>();

  protected readonly word = computed(() => new Set(this.game().cursor.entry()?.squares));

  protected onClick(square: number): void {
    this.game().cursor.click(square);
    this.squareClick.emit(square);
  }

  protected onKey(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const game = this.game();
    const arrow = ARROWS.get(event.key);
    if (arrow) game.cursor.arrow(...arrow);
    else if (event.key === ' ') game.cursor.click(game.cursor.square());
    else if (event.key === 'Backspace') game.backspace();
    else if (event.key === 'Delete') game.write(game.cursor.square(), '');
    else if (!game.type(event.key)) return;
    event.preventDefault();
  }
}
