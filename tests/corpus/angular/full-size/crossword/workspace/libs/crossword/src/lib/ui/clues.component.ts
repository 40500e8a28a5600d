import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { Direction } from '../core/puzzle';
import type { Game } from '../play/game';

@Component({
  selector: 'xw-clues',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <h3>{{ direction() === 'across' ? 'Across' : 'Down' }}</h3>
    <ol>
      @for (entry of entries(); track entry.number) {
        <li
          [value]="entry.number"
          [class.filled]="game().isFilled(entry)"
          [attr.aria-current]="game().cursor.entry() === entry || null"
          (click)="game().cursor.enter(entry)"
        >
          {{ entry.clue }} ({{ entry.squares.length }})
        </li>
      }
    </ol>
  `,
  styles: `
    li { cursor: pointer; padding: 0.15rem 0.3rem; }
    .filled { color: #888; }
    [aria-current] { background: #d8ecff; }
  `,
})
export class XwClues {
  readonly game = input.required<Game>();
  readonly direction = input.required<Direction>();

  protected readonly entries = computed(() =>
    this.game().puzzle.entries.filter((entry) => entry.direction === this.direction()),
  );
}
