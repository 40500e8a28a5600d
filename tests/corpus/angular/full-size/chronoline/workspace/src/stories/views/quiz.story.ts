import { Component, computed, signal } from '@angular/core';
import { ClAxis, ClTimeline, type Entry } from 'chronoline';
import { ALL_TIME, MOMENTS } from '../town';

@Component({
  selector: 'sb-quiz',
  imports: [ClAxis, ClTimeline],
  template: `
    <cl-timeline label="Answered so far" [entries]="answered()" [bounds]="bounds"><cl-axis /></cl-timeline>
    <div class="controls">
      @for (entry of pair(); track entry.id) {
        <button type="button" (click)="guess(entry)">{{ entry.title }}</button>
      } @empty {
        <strong>Finished</strong>
      }
      <span class="quiet">{{ score() }} right out of {{ round() }}</span>
    </div>
  `,
})
export class QuizStory {
  private readonly pack = MOMENTS.map((entry) => ({ entry, key: Math.random() }))
    .sort((a, b) => a.key - b.key)
    .map(({ entry }) => entry);

  protected readonly bounds = ALL_TIME;
  protected readonly round = signal(0);
  protected readonly score = signal(0);
  protected readonly pair = computed(() => this.pack.slice(this.round() * 2, this.round() * 2 + 2));
  protected readonly answered = computed(() => this.pack.slice(0, this.round() * 2));

  protected guess(entry: Entry): void {
    if (this.pair().every((other) => entry.start <= other.start)) this.score.update((score) => score + 1);
    this.round.update((round) => round + 1);
  }
}
