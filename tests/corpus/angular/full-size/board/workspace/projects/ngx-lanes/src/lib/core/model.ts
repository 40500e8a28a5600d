export interface Card {
  id: string;
  title: string;
  column: string;
}

export interface Column {
  id: string;
  title: string;
  /** The most cards the column may hold. */
  limit?: number;
}

export interface LaneConfig<T> {
  field: keyof T & string;
  order?: string[];
  emptyTitle?: string;
}

export interface Lane<T> {
  key: string;
  title: string;
  count: number;
  cells: Record<string, T[]>;
}

/** A place on the board. `lane` is '' when there are no swimlanes. */
export interface Slot {
  column: string;
  lane: string;
  index: number;
}

export interface Move<T> {
  card: T;
  from: Slot;
  to: Slot;
}

export type Load = 'open' | 'full' | 'over';
