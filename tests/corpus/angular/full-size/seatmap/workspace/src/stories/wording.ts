import { Pipe, type PipeTransform } from '@angular/core';
import type { Refusal, Seat } from 'ngx-seat-map';

const POUNDS = new Intl.NumberFormat('en-GB', { style: 'currency', currency: 'GBP' });
const LIST = new Intl.ListFormat('en-GB');

@Pipe({ name: 'pounds' })
export class PoundsPipe implements PipeTransform {
  transform(pence: number): string {
    return POUNDS.format(pence / 100);
  }
}

@Pipe({ name: 'seatList' })
export class SeatListPipe implements PipeTransform {
  transform(seats: readonly Seat[]): string {
    return seats.length ? LIST.format(seats.map((seat) => seat.id)) : 'No seats';
  }
}

export function explain(refusal: Refusal | null): string {
  switch (refusal?.reason) {
    case 'sold':
      return `${refusal.seat.id} has been sold.`;
    case 'limit':
      return `You can book up to ${refusal.limit} seats.`;
    default:
      return '';
  }
}
