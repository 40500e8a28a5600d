import { Component, computed, signal } from '@angular/core';
import { SASH } from 'ng-sash';
import { PAPERS, runs } from '../support/papers';

@Component({
  selector: 'page-reading-room',
  imports: [SASH],
  template: `
    <div class="frame">
      <sash-group sashPersist="reading-room">
        <sash-pane name="papers" collapsible [size]="280" [min]="180">
          <ul class="plain pad">
            @for (paper of papers; track paper.reference) {
              <li>
                <button type="button" [attr.aria-current]="paper === open()" (click)="open.set(paper)">
                  <span class="muted">{{ paper.reference }}</span> {{ paper.title }}
                </button>
              </li>
            }
          </ul>
        </sash-pane>
        <sash-handle label="Papers" />
        <sash-pane name="leaf" [min]="300" [grow]="1">
          <article class="pad">
            <h2>{{ open().title }}, {{ open().year }}</h2>
            <p class="leaf">
              @for (run of transcript(); track $index) {
                <span [class]="run.kind">{{ run.text }}</span>
              }
            </p>
          </article>
        </sash-pane>
      </sash-group>
    </div>
  `,
})
export class ReadingRoomPage {
  readonly papers = [...PAPERS].sort((a, b) => a.reference.localeCompare(b.reference, 'en', { numeric: true }));
  readonly open = signal(this.papers[0]);
  readonly transcript = computed(() => runs(this.open().text));
}
