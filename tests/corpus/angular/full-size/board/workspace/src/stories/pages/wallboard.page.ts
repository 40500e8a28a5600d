import { Component, computed, signal } from '@angular/core';
import { KbBoard } from 'ngx-lanes';
import { STAGES, TICKETS } from '../fixtures';

const SHADES = ['#cbd5e1', '#60a5fa', '#a78bfa', '#34d399'];

@Component({
  selector: 'app-wallboard',
  imports: [KbBoard],
  template: `
    <svg viewBox="0 0 100 4" role="img" aria-label="Points by stage">
      @for (band of bands(); track band.title) {
        <rect [attr.x]="band.x" [attr.width]="band.width" height="4" [attr.fill]="band.fill">
          <title>{{ band.title }}</title>
        </rect>
      }
    </svg>
    <kb-board [columns]="stages" [(cards)]="tickets" />
    <p>Longest untouched: {{ stalest() }}</p>
  `,
})
export class WallboardPage {
  protected readonly stages = STAGES;
  protected readonly tickets = signal(TICKETS);

  protected readonly bands = computed(() => {
    const total = this.tickets().reduce((sum, ticket) => sum + ticket.points, 0);
    let x = 0;
    return STAGES.map((stage, i) => {
      const points = this.tickets().reduce((sum, ticket) => sum + (ticket.column === stage.id ? ticket.points : 0), 0);
      const band = { title: `${stage.title}: ${points}`, x, width: (points / total) * 100, fill: SHADES[i] };
      x += band.width;
      return band;
    });
  });

  protected readonly stalest = computed(() =>
    this.tickets()
      .filter((ticket) => ticket.column !== 'done')
      .sort((a, b) => b.daysIdle - a.daysIdle)
      .slice(0, 3)
      .map((ticket) => ticket.id)
      .join(', '),
  );
}
