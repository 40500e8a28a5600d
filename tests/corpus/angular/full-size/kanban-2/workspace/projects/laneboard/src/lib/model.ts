export interface Card {
  id: string;
  column: string;
}

export interface Column {
  id: string;
  title: string;
  /** The most that the column should hold. */
  limit?: number;
  /** Refuse cards beyond the limit instead of only showing it. */
  strict?: boolean;
}

/** Where a card goes: in front of `before`, or at the end of the column. */
export interface Destination {
  column: string;
  before: string | null;
  lane?: string;
}

export type Load = 'open' | 'full' | 'over';

export interface Announcement {
  kind: 'lifted' | 'moved' | 'dropped' | 'cancelled';
  card: string;
  column: string;
  position: number;
  of: number;
}
