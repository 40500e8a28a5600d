import type { Card, Column } from 'ngx-laneboard';

export interface Ticket extends Card {
  title: string;
  team: string;
  priority: 'urgent' | 'normal' | 'low';
  points: number;
  ageInDays: number;
}

export const COLUMNS: Column[] = [
  { id: 'todo', title: 'To do' },
  { id: 'doing', title: 'Doing' },
  { id: 'review', title: 'Review' },
  { id: 'done', title: 'Done' },
];

const ROWS: [string, string, string, Ticket['priority'], number, number][] = [
  ['todo', 'Reword the welcome email', 'Growth', 'low', 1, 2],
  ['todo', 'Crash when the camera is denied', 'Mobile Apps', 'urgent', 3, 0],
  ['todo', 'Renew the wildcard certificate', '', 'normal', 2, 16],
  ['todo', 'Dark theme for settings', 'Mobile Apps', 'normal', 5, 31],
  ['doing', 'Retry failed webhooks', 'Core Platform', 'normal', 3, 6],
  ['doing', 'Referral landing page', 'Growth', 'normal', 2, 4],
  ['review', 'Drop the legacy sessions table', 'Core Platform', 'low', 2, 12],
  ['review', 'Larger tap targets', 'Mobile Apps', 'normal', 1, 9],
  ['done', 'Rotate the log files', 'Core Platform', 'normal', 1, 3],
  ['done', 'Fix the footer links', '', 'low', 1, 1],
];

export const TICKETS: readonly Ticket[] = ROWS.map(([column, title, team, priority, points, ageInDays], i) => ({
  id: `T-${101 + i}`,
  column,
  title,
  team,
  priority,
  points,
  ageInDays,
}));
