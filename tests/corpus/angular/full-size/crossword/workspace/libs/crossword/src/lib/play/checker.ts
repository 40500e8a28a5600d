import { computed, signal } from '@angular/core';
import type { Mark } from '../core/puzzle';
import type { Game } from './game';

export type Scope = 'letter' | 'word' | 'grid';

/** Checks and reveals answers. A mark lasts as long as the letter it was given to. */
export class Checker {
  private readonly verdicts = signal<ReadonlyMap<number, { letter: string; mark: Mark }>>(new Map());

  readonly marks = computed(() => {
    const current = [...this.verdicts()].filter(([square, { letter }]) => this.game.letters()[square] === letter);
    return new Map(current.map(([square, { mark }]) => [square, mark]));
  });
  readonly solved = computed(() => this.squaresIn('grid').every((square) => this.isRight(square)));

  constructor(private readonly game: Game) {}

  check(scope: Scope): void {
    for (const square of this.squaresIn(scope)) {
      if (!this.game.letters()[square] || this.game.locked().has(square)) continue;
      this.judge(square, this.isRight(square) ? 'right' : 'wrong');
    }
  }

  reveal(scope: Scope): void {
    for (const square of this.squaresIn(scope).filter((each) => !this.isRight(each))) {
      this.game.write(square, this.game.puzzle.solution[square]);
      this.judge(square, 'revealed');
    }
  }

  private judge(square: number, mark: Mark): void {
    this.verdicts.update((all) => new Map(all).set(square, { letter: this.game.letters()[square], mark }));
    if (mark !== 'wrong') this.game.locked.update((locked) => new Set(locked).add(square));
  }

  private isRight(square: number): boolean {
    return this.game.letters()[square] === this.game.puzzle.solution[square];
  }

  private squaresIn(scope: Scope): readonly number[] {
    if (scope === 'letter') return [this.game.cursor.square()];
    if (scope === 'word') return this.game.cursor.entry()?.squares ?? [];
    return this.game.puzzle.blocks.flatMap((block, square) => (block ? [] : [square]));
  }
}
