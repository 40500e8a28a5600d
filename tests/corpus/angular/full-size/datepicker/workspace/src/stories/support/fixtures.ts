import type { Day, Limits } from 'daybreak';

/** Fixed, so that screenshots do not change from one day to the next. */
export const TODAY: Day = '2025-06-11';

export const CLINIC: Limits = {
  min: '2025-06-09',
  max: '2025-08-15',
  closedWeekdays: [0, 6],
  blocked: ['2025-06-19', ['2025-07-21', '2025-07-25']],
};

export const CABIN = {
  name: 'Heron Cabin',
  nightly: 85,
  cleaning: 30,
  shortestStay: 2,
  longestStay: 10,
  taken: ['2025-06-26', '2025-06-27', '2025-07-12'] as Day[],
};
