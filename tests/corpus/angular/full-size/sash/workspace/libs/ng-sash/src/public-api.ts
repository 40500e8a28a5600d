import { SashGroup } from './group';
import { SashHandle } from './handle';
import { SashPane } from './pane';
import { SashPersist } from './persist';

export { SashGroup, SashHandle, SashPane, SashPersist };
export { SASH_STORAGE, LayoutStore } from './layout-store';
export { fitToSpace } from './layout/fit';
export { moveBoundary } from './layout/move';
export type { Direction, PaneRule, Sizes } from './layout/rules';

export const SASH = [SashGroup, SashHandle, SashPane, SashPersist] as const;
