import { Injectable, signal } from '@angular/core';
import { TICKETS, type Ticket } from './tickets';

type Snapshot = readonly Ticket[];

const KEEP = 5;

@Injectable()
export class SessionService {
  readonly tickets = signal<Snapshot>(TICKETS);
  readonly earlier = signal<Snapshot[]>([]);
  readonly later = signal<Snapshot[]>([]);

  save(next: Snapshot): void {
    this.earlier.update((stack) => [this.tickets(), ...stack].slice(0, KEEP));
    this.later.set([]);
    this.tickets.set(next);
  }

  archive(ticket: Ticket): void {
    this.save(this.tickets().filter((other) => other.id !== ticket.id));
  }

  travel(direction: 'back' | 'forward'): void {
    const [source, sink] = direction === 'back' ? [this.earlier, this.later] : [this.later, this.earlier];
    const [top, ...rest] = source();
    if (!top) return;
    sink.update((stack) => [this.tickets(), ...stack]);
    source.set(rest);
    this.tickets.set(top);
  }
}
