import { computed, signal } from '@angular/core';
import { type Direction, type Entry, type Puzzle, neighbour } from '../core/puzzle';

const other = (direction: Direction): Direction => (direction === 'across' ? 'down' : 'across');

export class Cursor {
  readonly square = signal(0);
  readonly direction = signal<Direction>('across');
  readonly entry = computed(() => this.entryAt(this.square(), this.direction()));

  constructor(private readonly puzzle: Puzzle) {
    if (puzzle.entries.length > 0) this.enter(puzzle.entries[0]);
  }

  /** Go to a square, turning if no word runs through it in the present direction. */
  place(square: number, direction = this.direction()): void {
    if (this.puzzle.blocks[square]) return;
    this.square.set(square);
    this.direction.set(this.entryAt(square, direction) ? direction : other(direction));
  }

  enter(entry: Entry): void {
    this.place(entry.squares[0], entry.direction);
  }

  click(square: number): void {
    this.place(square, square === this.square() ? other(this.direction()) : this.direction());
  }

  /** An arrow across the current word turns first. Blocks are jumped; edges stop it. */
  arrow(direction: Direction, step: number): void {
    if (direction !== this.direction() && this.entryAt(this.square(), direction)) {
      this.direction.set(direction);
      return;
    }
    let next = neighbour(this.puzzle, this.square(), direction, step);
    while (next !== null && this.puzzle.blocks[next]) next = neighbour(this.puzzle, next, direction, step);
    if (next !== null) this.place(next, direction);
  }

  private entryAt(square: number, direction: Direction): Entry | undefined {
    return this.puzzle.entries.find((entry) => entry.direction === direction && entry.squares.includes(square));
  }
}
