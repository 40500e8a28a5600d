export interface Option {
  id: string;
  label: string;
  /** Shown in smaller type beside the label. */
  detail?: string;
  disabled?: boolean;
}

export type FilterMode = 'contains' | 'prefix' | 'none';

/** The shape of a function that looks options up elsewhere. */
export type OptionSource = (query: string, signal: AbortSignal) => Promise<Option[]>;

export interface Placement {
  side: 'below' | 'above';
  top: number;
  left: number;
  width: number;
  maxHeight: number;
}
