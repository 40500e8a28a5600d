import { Component, computed, input } from '@angular/core';
import { Game, XwGrid, buildPuzzle } from '@inkwell/crossword';
import { FrameComponent } from '../frame.component';
import { PUZZLES } from '../puzzles';

@Component({
  selector: 'gallery-solve',
  imports: [FrameComponent, XwGrid],
  template: `
    <gallery-frame [game]="game">
      <xw-grid [game]="game" (keydown.tab)="onTab($event, 1)" (keydown.shift.tab)="onTab($event, -1)" />
      <p>
        <label><input #box type="checkbox" (change)="game.pencil.set(box.checked)" /> Pencil</label>
        <button type="button" (click)="game.clear()">Start again</button>
      </p>
      @if (showProgress()) {
        <progress [value]="done()" [max]="game.puzzle.entries.length"></progress>
      }
    </gallery-frame>
  `,
})
export class SolveComponent {
  readonly showProgress = input(true);

  protected readonly game = new Game(buildPuzzle(PUZZLES.monday));
  protected readonly done = computed(() => this.game.puzzle.entries.filter((entry) => this.game.isFilled(entry)).length);

  protected onTab(event: Event, step: 1 | -1): void {
    event.preventDefault();
    const { cursor, puzzle } = this.game;
    const letters = this.game.letters();
    const count = puzzle.entries.length;
    const from = puzzle.entries.indexOf(cursor.entry()!);
    const ring = puzzle.entries.map((_, i) => puzzle.entries[(from + step * (i + 1) + count) % count]);
    const target = ring.find((entry) => entry.squares.some((square) => !letters[square])) ?? ring[0];
    cursor.place(target.squares.find((square) => !letters[square]) ?? target.squares[0], target.direction);
  }
}
