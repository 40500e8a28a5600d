import { LbBoard } from './view/board.directive';
import { LbCard } from './view/card.directive';
import { LbColumn } from './view/column.component';
import { LbKeyboard } from './view/keyboard.directive';
import { LbLane } from './view/lane.component';

export const LANEBOARD = [LbBoard, LbColumn, LbCard, LbKeyboard, LbLane] as const;
