import { Component, computed, signal } from '@angular/core';
import { Game, type Mark, type Scope, XwGrid, buildPuzzle } from '@inkwell/crossword';
import { FrameComponent } from '../frame.component';
import { PUZZLES } from '../puzzles';

@Component({
  selector: 'gallery-assist',
  imports: [FrameComponent, XwGrid],
  templateUrl: './assist.component.html',
})
export class AssistComponent {
  protected readonly game = new Game(buildPuzzle(PUZZLES.tuesday));
  protected readonly scopes: Scope[] = ['letter', 'word', 'grid'];

  private readonly answer = this.game.puzzle.solution.map((letter) => (letter === '#' ? '' : letter));
  private readonly struck = signal<Record<number, string>>({});
  protected readonly given = signal<number[]>([]);

  protected readonly finished = computed(() => this.game.letters().join() === this.answer.join());

  protected readonly colours = computed(() => {
    const colours = new Map<number, Mark>();
    this.game.letters().forEach((letter, i) => {
      if (this.given().includes(i)) colours.set(i, 'revealed');
      else if (this.game.locked().has(i)) colours.set(i, 'right');
      else if (letter && this.struck()[i] === letter) colours.set(i, 'wrong');
    });
    return colours;
  });

  protected help(scope: Scope, giveAway: boolean): void {
    const { cursor } = this.game;
    const span = { letter: [cursor.square()], word: cursor.entry()?.squares ?? [], grid: [...this.answer.keys()] }[scope];
    const settled = new Set(this.game.locked());
    for (const i of span) {
      const typed = this.game.letters()[i];
      if (typed === this.answer[i]) {
        if (typed && !giveAway) settled.add(i);
      } else if (giveAway) {
        this.game.write(i, this.answer[i]);
        this.given.update((given) => [...given, i]);
        settled.add(i);
      } else if (typed) {
        this.struck.update((struck) => ({ ...struck, [i]: typed }));
      }
    }
    this.game.locked.set(settled);
  }
}
