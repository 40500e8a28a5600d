import type { Shape } from '@ngx-canvas/core';

export const FILLS = ['#ffe9a3', '#bfe8ff', '#d8f5c2', '#ffd0e0'];

export const SAMPLE: Shape[] = [
  { id: 'note-1', x: 40, y: 10, w: 520, h: 36, label: 'Sprint 14', fill: '#e4e6eb', locked: true },
  { id: 'note-2', x: 40, y: 80, w: 120, h: 80, label: 'Release went out on time', fill: FILLS[2] },
  { id: 'note-3', x: 190, y: 110, w: 160, h: 80, label: 'Flaky login test', fill: FILLS[3] },
  { id: 'note-4', x: 440, y: 70, w: 100, h: 80, label: 'Pair on reviews', fill: FILLS[0] },
  { id: 'note-5', x: 90, y: 260, w: 140, h: 80, label: 'Too many meetings', fill: FILLS[3] },
  { id: 'note-6', x: 380, y: 300, w: 120, h: 80, label: 'Write a runbook', fill: FILLS[0] },
];

export function blankNote(serial: number): Shape {
  const drift = (serial % 5) * 18;
  return { id: `note-${serial}`, x: 590 + drift, y: 70 + drift, w: 120, h: 80, label: 'New idea', fill: FILLS[serial % 4] };
}

/** SVG text does not wrap by itself. */
export function labelLines({ label, w }: Shape): string[] {
  const room = Math.floor((w - 16) / 7);
  return label.split(' ').reduce<string[]>((lines, word) => {
    const last = lines.at(-1);
    return last && last.length + word.length < room ? [...lines.slice(0, -1), `${last} ${word}`] : [...lines, word];
  }, []);
}
