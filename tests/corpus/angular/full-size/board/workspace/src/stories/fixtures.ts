import type { Card, Column } from 'ngx-lanes';

export interface Ticket extends Card {
  team?: string;
  priority: 'High' | 'Normal' | 'Low';
  points: number;
  daysIdle: number;
}

export const STAGES: Column[] = [
  { id: 'todo', title: 'To do' },
  { id: 'doing', title: 'In progress' },
  { id: 'review', title: 'Review' },
  { id: 'done', title: 'Done' },
];

export const TICKETS: Ticket[] = [
  { id: 'W-11', title: 'Reset password by email', column: 'todo', team: 'Web', priority: 'High', points: 3, daysIdle: 1 },
  { id: 'W-12', title: 'Dark theme', column: 'todo', team: 'Web', priority: 'Low', points: 5, daysIdle: 23 },
  { id: 'M-4', title: 'Offline drafts', column: 'todo', team: 'Mobile', priority: 'Normal', points: 8, daysIdle: 9 },
  { id: 'X-2', title: 'Renew certificates', column: 'todo', priority: 'High', points: 1, daysIdle: 0 },
  { id: 'P-7', title: 'Nightly backups', column: 'doing', team: 'Platform', priority: 'High', points: 3, daysIdle: 2 },
  { id: 'M-3', title: 'Push reminders', column: 'doing', team: 'Mobile', priority: 'Normal', points: 5, daysIdle: 4 },
  { id: 'W-9', title: 'Print stylesheet', column: 'review', team: 'Web', priority: 'Low', points: 2, daysIdle: 6 },
  { id: 'P-5', title: 'Rate limiting', column: 'review', team: 'Platform', priority: 'Normal', points: 5, daysIdle: 1 },
  { id: 'W-6', title: 'Cookie notice', column: 'done', team: 'Web', priority: 'Normal', points: 1, daysIdle: 15 },
];

export const stageTitle = (id: string) => STAGES.find((stage) => stage.id === id)?.title ?? id;
