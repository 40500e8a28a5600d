export { KbBoard } from './lib/board.component';
export { KbCardBody } from './lib/card-body.directive';
export { KbColumnHeader } from './lib/column-header.component';
export { applyMove, slotOf } from './lib/core/moves';
export { groupIntoLanes } from './lib/core/lanes';
export { loadOf, hasRoom } from './lib/core/limits';
export type { Card, Column, Lane, LaneConfig, Load, Move, Slot } from './lib/core/model';
