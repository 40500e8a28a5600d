import type { Announcement } from 'ngx-laneboard';
import { COLUMNS } from './tickets';

export function columnTitle(id: string): string {
  return COLUMNS.find((column) => column.id === id)?.title ?? id;
}

export function initials(name: string): string {
  const letters = name.split(/\s+/).filter(Boolean).map((word) => word[0].toUpperCase());
  return letters.slice(0, 2).join('') || '?';
}

export function hue(name: string): number {
  return [...name].reduce((hash, char) => (hash * 31 + char.charCodeAt(0)) % 360, 7);
}

export function age(days: number): string {
  if (days === 0) return 'today';
  return days < 14 ? `${days}d` : `${Math.round(days / 7)}w`;
}

export function spoken({ kind, card, column, position, of }: Announcement): string {
  const place = `${columnTitle(column)}, ${position} of ${of}`;
  switch (kind) {
    case 'lifted':
      return `Picked up ${card}. ${place}.`;
    case 'dropped':
      return `Dropped ${card}. ${place}.`;
    case 'cancelled':
      return `${card} is back in ${place}.`;
    default:
      return `${place}.`;
  }
}
