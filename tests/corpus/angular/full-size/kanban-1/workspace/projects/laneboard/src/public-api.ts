export { LbBoard } from './lib/board.component';
export { LbLane } from './lib/lane.component';
export { LbWipLimits } from './lib/wip-limits.directive';
export { lanesOf } from './lib/lanes';
export { relocate } from './lib/relocate';
export type * from './lib/types';
