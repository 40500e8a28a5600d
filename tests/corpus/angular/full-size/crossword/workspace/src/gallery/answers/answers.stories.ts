import { Component } from '@angular/core';
import { Checker, Game, XwGrid, buildPuzzle } from '@inkwell/crossword';
import type { Meta, StoryObj } from '@storybook/angular';
import { PUZZLES } from '../puzzles';

@Component({
  selector: 'gallery-answers',
  imports: [XwGrid],
  template: `
    <h2>Yesterday's solution</h2>
    <xw-grid [game]="game" inert style="--xw-square: 1.6rem" />
    <p>Commonest letters: {{ commonest }}</p>
  `,
})
class AnswersComponent {
  protected readonly game = new Game(buildPuzzle(PUZZLES.monday));
  protected readonly commonest: string;

  constructor() {
    new Checker(this.game).reveal('grid');
    const counts = new Map<string, number>();
    for (const letter of this.game.letters().filter(Boolean)) counts.set(letter, (counts.get(letter) ?? 0) + 1);
    this.commonest = [...counts]
      .sort(([a, m], [b, n]) => n - m || a.localeCompare(b))
      .slice(0, 3)
      .map(([letter, count]) => `${letter} × ${count}`)
      .join(', ');
  }
}

const meta: Meta<AnswersComponent> = { title: 'Crossword/Printed solution', component: AnswersComponent };
export default meta;

export const Default: StoryObj<AnswersComponent> = {};
