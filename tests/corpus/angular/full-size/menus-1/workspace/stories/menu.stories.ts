import type { Type } from '@angular/core';
import type { Meta, StoryObj } from '@storybook/angular';
import { EditMenuDemo } from './demos/edit-menu.demo';
import { LanguagesDemo } from './demos/languages.demo';
import { PinboardDemo } from './demos/pinboard.demo';
import { PlacementDemo } from './demos/placement.demo';
import { ViewOptionsDemo } from './demos/view-options.demo';

export default { title: 'Menu' } satisfies Meta;

function story(component: Type<unknown>, tag: string): StoryObj {
  return { render: () => ({ moduleMetadata: { imports: [component] }, template: `<${tag} />` }) };
}

export const Basic = story(EditMenuDemo, 'demo-edit-menu');
export const Placement = story(PlacementDemo, 'demo-placement');
export const Typeahead = story(LanguagesDemo, 'demo-languages');
export const CheckableItems = story(ViewOptionsDemo, 'demo-view-options');
export const ContextMenu = story(PinboardDemo, 'demo-pinboard');
