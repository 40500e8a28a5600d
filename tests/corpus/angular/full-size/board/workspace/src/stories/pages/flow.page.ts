import { Component, computed, signal } from '@angular/core';
import { KbBoard, KbCardBody, type Move } from 'ngx-lanes';
import { STAGES, TICKETS, type Ticket, stageTitle } from '../fixtures';
import { TicketComponent } from '../ticket.component';

@Component({
  selector: 'app-flow',
  imports: [KbBoard, KbCardBody, TicketComponent],
  templateUrl: './flow.page.html',
})
export class FlowPage {
  protected readonly stages = STAGES;
  protected readonly tickets = signal(TICKETS);
  protected readonly caps = signal<Record<string, number | undefined>>({ doing: 3, review: 2 });
  protected readonly warning = signal('');
  private agreed = TICKETS;

  protected readonly gauges = computed(() =>
    STAGES.map(({ id, title }) => {
      const used = this.tickets().filter((ticket) => ticket.column === id).length;
      const cap = this.caps()[id];
      const spare = (cap ?? Infinity) - used;
      return { id, title, used, cap, state: spare > 0 ? 'open' : spare === 0 ? 'full' : 'over' };
    }),
  );

  protected review({ from, to }: Move<Ticket>): void {
    const gauge = this.gauges().find(({ id }) => id === to.column)!;
    if (from.column !== to.column && gauge.state === 'over') {
      this.tickets.set([...this.agreed]);
      this.warning.set(`${stageTitle(to.column)} is full`);
    } else {
      this.agreed = this.tickets();
      this.warning.set('');
    }
  }

  protected setCap(id: string, text: string): void {
    this.caps.update((caps) => ({ ...caps, [id]: text === '' ? undefined : Number(text) }));
  }
}
