import { Component } from '@angular/core';
import { age } from '../support/phrases';
import { COLUMNS, TICKETS } from '../support/tickets';

const FINISHED_PER_WEEK = [3, 5, 2, 4, 6, 4];

function percentile(values: number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.max(0, Math.ceil(sorted.length * share) - 1)] ?? 0;
}

@Component({
  selector: 'demo-flow',
  template: `
    <dl>
      @for (row of rows; track row.title) {
        <dt>{{ row.title }}</dt>
        <dd><meter [value]="row.points" [max]="widest"></meter> {{ row.points }} pt, typically {{ row.typical }} old</dd>
      }
    </dl>
    <p>At a slow week's pace, the open tickets take {{ weeksLeft }} weeks.</p>
  `,
})
export class FlowDemo {
  protected readonly rows = COLUMNS.map(({ id, title }) => {
    const tickets = TICKETS.filter((ticket) => ticket.column === id);
    return {
      title,
      points: tickets.reduce((sum, ticket) => sum + ticket.points, 0),
      typical: age(percentile(tickets.map((ticket) => ticket.ageInDays), 0.5)),
    };
  });
  protected readonly widest = Math.max(...this.rows.map((row) => row.points));
  protected readonly weeksLeft = Math.ceil(
    TICKETS.filter((ticket) => ticket.column !== 'done').length / percentile(FINISHED_PER_WEEK, 0.15),
  );
}
