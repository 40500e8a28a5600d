import type { Meta, StoryObj } from '@storybook/angular';
import type { Type } from '@angular/core';
import { BasicDemo } from './demos/basic.demo';
import { BranchesDemo } from './demos/branches.demo';
import { EdgesDemo } from './demos/edges.demo';
import { ExchangeDemo } from './demos/exchange.demo';
import { LanguagesDemo } from './demos/languages.demo';
import { SubjectsDemo } from './demos/subjects.demo';
import { TimeZonesDemo } from './demos/time-zones.demo';

export default { title: 'Combobox' } satisfies Meta;

function show(component: Type<unknown>, template: string): StoryObj {
  return { render: () => ({ template, moduleMetadata: { imports: [component] } }) };
}

export const Basic = show(BasicDemo, '<demo-basic />');
export const Filtering = show(LanguagesDemo, '<demo-languages />');
export const Multiple = show(SubjectsDemo, '<demo-subjects />');
export const RemoteOptions = show(BranchesDemo, '<demo-branches />');
export const NearTheEdges = show(EdgesDemo, '<demo-edges />');
export const CustomRows = show(TimeZonesDemo, '<demo-time-zones />');
export const LinkedPair = show(ExchangeDemo, '<demo-exchange />');
