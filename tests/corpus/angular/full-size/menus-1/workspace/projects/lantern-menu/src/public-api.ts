import { LnContextTrigger } from './lib/context-trigger.directive';
import { LnCheckItem, LnChoiceGroup } from './lib/choice.directive';
import { LnMenuItem } from './lib/item.directive';
import { LnMenu } from './lib/menu.component';
import { LnMenuTrigger } from './lib/trigger.directive';

export { LnCheckItem, LnChoiceGroup, LnContextTrigger, LnMenu, LnMenuItem, LnMenuTrigger };
export { LayerStack } from './lib/layer-stack.service';
export { place, type Placement, type Side } from './lib/geometry';
export { Typeahead } from './lib/typeahead';

export const LANTERN_MENU = [LnMenu, LnMenuItem, LnMenuTrigger, LnContextTrigger, LnChoiceGroup, LnCheckItem] as const;
