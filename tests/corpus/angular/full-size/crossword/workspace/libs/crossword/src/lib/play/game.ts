import { signal } from '@angular/core';
import type { Entry, Puzzle } from '../core/puzzle';
import { Cursor } from './cursor';

/** One person's attempt at a puzzle. */
export class Game {
  readonly cursor: Cursor;
  readonly letters = signal<readonly string[]>([]);
  readonly pencilled = signal<ReadonlySet<number>>(new Set());
  readonly locked = signal<ReadonlySet<number>>(new Set());
  readonly pencil = signal(false);

  constructor(readonly puzzle: Puzzle) {
    this.cursor = new Cursor(puzzle);
    this.clear();
  }

  clear(): void {
    this.letters.set(this.puzzle.solution.map(() => ''));
    this.pencilled.set(new Set());
    this.locked.set(new Set());
  }

  write(square: number, letter: string, inPencil = false): void {
    if (this.locked().has(square)) return;
    this.letters.update((letters) => letters.with(square, letter));
    const pencilled = new Set(this.pencilled());
    if (inPencil && letter) pencilled.add(square);
    else pencilled.delete(square);
    this.pencilled.set(pencilled);
  }

  /** Writes a letter and goes on to the word's next gap, or its next square if there is none. */
  type(key: string): boolean {
    const letter = key.normalize('NFD').replace(/\p{M}/gu, '').toUpperCase();
    if (!/^[A-Z]$/.test(letter)) return false;
    const here = this.cursor.square();
    this.write(here, letter, this.pencil());
    const ahead = this.cursor.entry()?.squares.filter((square) => square > here) ?? [];
    this.cursor.place(ahead.find((square) => !this.letters()[square]) ?? ahead[0] ?? here);
    return true;
  }

  backspace(): void {
    const here = this.cursor.square();
    if (!this.letters()[here]) {
      this.cursor.place(this.cursor.entry()?.squares.findLast((square) => square < here) ?? here);
    }
    this.write(this.cursor.square(), '');
  }

  isFilled(entry: Entry): boolean {
    return entry.squares.every((square) => this.letters()[square]);
  }
}
