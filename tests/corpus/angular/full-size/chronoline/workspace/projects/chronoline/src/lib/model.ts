export interface Span {
  from: number;
  to: number;
}

/** A period if it has an `end`, otherwise a moment. */
export interface Entry {
  id: string;
  title: string;
  start: number;
  end?: number;
  theme?: string;
}

/** Something drawn: one entry, or several moments too close to tell apart. */
export interface Mark extends Entry {
  members: readonly Entry[];
}

export interface PlacedMark extends Mark {
  left: number;
  width: number;
  lane: number;
}

export interface Tick {
  year: number;
  major: boolean;
  label: string;
}
