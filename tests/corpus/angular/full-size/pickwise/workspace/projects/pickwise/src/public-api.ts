export { PwCombobox } from './lib/combobox';
export { PwChip } from './lib/chip';
export { PwOptionTemplate } from './lib/option-template';
export { PwAnchored, place } from './lib/anchored';
export { Cursor } from './lib/cursor';
export { filterOptions } from './lib/filter';
export { PW_LABELS, providePickwiseLabels } from './lib/labels';
export type { PwLabels } from './lib/labels';
export type { FilterMode, Option, OptionSource, Placement } from './lib/option';
