import type { BoardItem } from 'pinboard';

export type Mood = 'glad' | 'sad' | 'idea' | 'heading';

export interface Note {
  text: string;
  mood: Mood;
  stars: number;
}

let made = 0;

export function note(text: string, mood: Mood, x: number, y: number, width = 120, stars = 0): BoardItem<Note> {
  return { id: `note-${++made}`, x, y, width, height: 80, data: { text, mood, stars } };
}

export function retrospective(): BoardItem<Note>[] {
  made = 0;
  return [
    { ...note('Sprint 14', 'heading', 40, 10, 520), height: 36, locked: true },
    note('Release went out on time', 'glad', 40, 80, 120, 2),
    note('Flaky login test', 'sad', 190, 110, 160, 4),
    note('Pair on reviews', 'idea', 440, 70, 100, 3),
    note('Too many meetings', 'sad', 90, 260, 140, 1),
    note('Write a runbook', 'idea', 380, 300),
  ];
}

export function asMarkdown(items: readonly BoardItem<Note>[]): string {
  const titles: Partial<Record<Mood, string>> = { glad: 'Went well', sad: 'Got in the way', idea: 'To try' };
  return Object.entries(titles)
    .map(([mood, title]) => {
      const lines = items
        .map((item) => item.data)
        .filter((data) => data.mood === mood)
        .sort((a, b) => b.stars - a.stars)
        .map((data) => `- ${data.text}${data.stars ? ` (${data.stars})` : ''}`);
      return [`## ${title}`, ...(lines.length ? lines : ['Nothing.'])].join('\n');
    })
    .join('\n\n');
}
