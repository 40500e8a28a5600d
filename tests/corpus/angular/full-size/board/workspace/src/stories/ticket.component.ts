import { Component, computed, input } from '@angular/core';
import type { Ticket } from './fixtures';

const RELATIVE = new Intl.RelativeTimeFormat('en', { numeric: 'auto' });

function hueOf(text: string): number {
  return [...text].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 360, 7);
}

@Component({
  selector: 'app-ticket',
  template: `
    <strong>{{ ticket().title }}</strong>
    <footer>
      <span>{{ ticket().id }}</span>
      @if (ticket().team; as team) {
        <span class="team" [style.background]="tint()">{{ team }}</span>
      }
      <span>{{ touched() }}</span>
    </footer>
  `,
  styles: `
    footer {
      display: flex;
      gap: 6px;
      margin-top: 4px;
      font-size: 12px;
    }
    .team {
      padding: 0 6px;
      border-radius: 8px;
    }
  `,
})
export class TicketComponent {
  readonly ticket = input.required<Ticket>();

  protected readonly tint = computed(() => `hsl(${hueOf(this.ticket().team ?? '')} 70% 88%)`);

  protected readonly touched = computed(() => {
    const days = this.ticket().daysIdle;
    return days < 14 ? RELATIVE.format(-days, 'day') : RELATIVE.format(-Math.round(days / 7), 'week');
  });
}
