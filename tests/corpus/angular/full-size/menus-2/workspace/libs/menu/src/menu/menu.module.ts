import { NgModule } from '@angular/core';
import { PkDivider } from '../items/divider';
import { PkItem } from '../items/item';
import { PkOption } from '../items/option';
import { PkMenu } from './menu';
import { PkMenuButton } from './menu-button';
import { PkMenuList } from './menu-list';

const PARTS = [PkMenu, PkMenuButton, PkMenuList, PkItem, PkOption, PkDivider];

@NgModule({ imports: PARTS, exports: PARTS })
export class PkMenuModule {}
