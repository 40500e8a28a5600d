export type Direction = 'row' | 'column';

/** One entry for each pane, in pixels. A collapsed pane has size 0. */
export type Sizes = readonly number[];

export interface PaneRule {
  min: number;
  max: number;
  /** Share of any change in the group's own size. */
  grow: number;
  collapsible: boolean;
}

export const clamp = (value: number, low: number, high: number) => Math.min(high, Math.max(low, value));

export const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);

export const isShut = (size: number, rule: PaneRule) => rule.collapsible && size === 0;
