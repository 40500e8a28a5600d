import type { Chip } from 'parley-ui';
import { NOW, STAFF } from '../fixtures/hotel';

const LIST = new Intl.ListFormat('en-GB');
const midnight = (at: number) => new Date(at).setHours(0, 0, 0, 0);

export function nameOf(handle: string): string {
  return STAFF.find((member) => member.handle === handle)?.name ?? handle;
}

export function friendlyDay(at: number): string {
  const daysAgo = Math.round((midnight(NOW) - midnight(at)) / 86_400_000);
  if (daysAgo === 0) return 'Today';
  if (daysAgo === 1) return 'Yesterday';
  return new Date(at).toLocaleDateString('en-GB', { weekday: 'long', day: 'numeric', month: 'long' });
}

export function whoReacted({ people, emoji }: Chip): string {
  return `${LIST.format(people.map(nameOf))} reacted with ${emoji}`;
}

export function whoIsTyping(handles: readonly string[]): string {
  if (handles.length === 0) return '';
  if (handles.length > 2) return 'Several people are typing…';
  return `${LIST.format(handles.map(nameOf))} ${handles.length === 1 ? 'is' : 'are'} typing…`;
}

export function badge(count: number): string {
  return count > 9 ? '9+' : String(count);
}

export function initials(name: string): string {
  const words = name.split(' ');
  return (words.length > 1 ? words.map((word) => word[0]).join('') : name.slice(0, 2)).toUpperCase();
}

export function hueFor(handle: string): number {
  return [...handle].reduce((hash, char) => (hash * 31 + char.charCodeAt(0)) % 360, 7);
}
