export interface Card {
  id: string;
  column: string;
}

export interface Column {
  id: string;
  title: string;
}

/** A place on the board. `index` counts the cards of that cell, without the one being moved. */
export interface Slot {
  column: string;
  lane: string | null;
  index: number;
}

export interface Grouping<T> {
  field: keyof T & string;
  /** Lanes to show first, in this order, even if they are empty. */
  order?: readonly string[];
  emptyLabel?: string;
}

/** Emitted before a card changes place. Call `veto` to leave it where it is. */
export interface MoveRequest<T> {
  card: T;
  to: Slot;
  veto(): void;
}

export interface Announcement {
  kind: 'lifted' | 'moved' | 'dropped' | 'cancelled';
  card: string;
  column: string;
  position: number;
  of: number;
}

export interface WipLimit {
  max: number;
  mode: 'block' | 'warn';
}
