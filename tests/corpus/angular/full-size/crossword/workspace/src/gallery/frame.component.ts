import { Component, DestroyRef, computed, inject, input, signal } from '@angular/core';
import { type Game, XwClues } from '@inkwell/crossword';
import { clueHeading, stopwatch } from './text';

@Component({
  selector: 'gallery-frame',
  imports: [XwClues],
  template: `
    <header>
      <strong data-testid="current-clue">{{ heading() }}</strong>
      <time>{{ elapsed() }}</time>
    </header>
    <div><ng-content /></div>
    <xw-clues [game]="game()" direction="across" />
    <xw-clues [game]="game()" direction="down" />
  `,
  styles: `
    :host { display: grid; grid-template-columns: auto 1fr 1fr; gap: 1rem; font-family: Georgia, serif; }
    header { grid-column: 1 / -1; display: flex; justify-content: space-between; }
  `,
})
export class FrameComponent {
  readonly game = input.required<Game>();
  readonly paused = input(false);

  private readonly seconds = signal(0);
  protected readonly elapsed = computed(() => stopwatch(this.seconds()));
  protected readonly heading = computed(() => clueHeading(this.game().cursor.entry()));

  constructor() {
    const timer = setInterval(() => {
      if (!this.paused() && !document.hidden) this.seconds.update((count) => count + 1);
    }, 1000);
    inject(DestroyRef).onDestroy(() => clearInterval(timer));
  }
}
