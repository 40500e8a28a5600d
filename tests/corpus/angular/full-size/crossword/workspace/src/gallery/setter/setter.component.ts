import { Component, computed, signal } from '@angular/core';
import { Game, XwGrid, buildPuzzle, inspectLayout } from '@inkwell/crossword';
import { faultLine } from '../text';

const SIZE = 7;
const BLANK = Array.from({ length: SIZE }, () => '.'.repeat(SIZE));

@Component({
  selector: 'gallery-setter',
  imports: [XwGrid],
  template: `
    <p>Click a square to make it a block.</p>
    <xw-grid [game]="game()" (squareClick)="flip($event)" />
    <p>
      <label><input #box type="checkbox" (change)="american.set(box.checked)" /> Every letter crossed</label>
      <button type="button" (click)="rows.set(blank)">Clear</button>
    </p>
    <p data-testid="summary">{{ summary() }}</p>
    <ul aria-label="Faults">
      @for (line of faults(); track line) {
        <li>{{ line }}</li>
      } @empty {
        <li>Ready to fill.</li>
      }
    </ul>
  `,
})
export class SetterComponent {
  protected readonly blank = BLANK;
  protected readonly rows = signal(BLANK);
  protected readonly american = signal(false);

  private readonly puzzle = computed(() => buildPuzzle({ rows: this.rows() }));
  protected readonly game = computed(() => new Game(this.puzzle()));
  protected readonly faults = computed(() =>
    inspectLayout(this.puzzle(), { fullyChecked: this.american() }).map((fault) => faultLine(fault, SIZE)),
  );
  protected readonly summary = computed(() => {
    const { entries, blocks } = this.puzzle();
    return `${entries.length} words, ${blocks.filter(Boolean).length} blocks`;
  });

  protected flip(square: number): void {
    const squares = [...this.rows().join('')];
    squares[square] = squares[square] === '#' ? '.' : '#';
    this.rows.set(BLANK.map((_, y) => squares.slice(y * SIZE, (y + 1) * SIZE).join('')));
  }
}
