import { Component, computed, input } from '@angular/core';
import { age, hue, initials } from './phrases';
import type { Ticket } from './tickets';

@Component({
  selector: 'demo-ticket',
  host: { '[attr.data-priority]': 'ticket().priority' },
  template: `
    <p>{{ ticket().title }}</p>
    <footer>
      <code>{{ ticket().id }}</code>
      <span>{{ ticket().points }} pt</span>
      <span [class.stale]="ticket().ageInDays > 10">{{ waiting() }}</span>
      <abbr [title]="ticket().team || 'No team'" [style.background]="colour()">{{ badge() }}</abbr>
      <ng-content />
    </footer>
  `,
  styles: `
    :host { display: block; margin-block: 0.5rem; padding: 0.5rem; background: white; border-left: 3px solid #bbb; }
    :host([data-priority='urgent']) { border-color: crimson; }
    :host(.lb-held) { opacity: 0.6; rotate: 1deg; }
    footer { display: flex; gap: 0.5rem; font-size: 0.75rem; }
    abbr { margin-left: auto; padding: 0 0.3rem; border-radius: 1rem; text-decoration: none; }
    .stale { color: #a60; }
  `,
})
export class TicketComponent {
  readonly ticket = input.required<Ticket>();
  protected readonly badge = computed(() => initials(this.ticket().team));
  protected readonly colour = computed(() => `hsl(${hue(this.ticket().team)} 60% 85%)`);
  protected readonly waiting = computed(() => age(this.ticket().ageInDays));
}
