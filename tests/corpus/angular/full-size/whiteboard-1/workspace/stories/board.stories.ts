import { type Meta, type StoryObj, moduleMetadata } from '@storybook/angular';
import { ArrangingDemo, EditingDemo, MinutesDemo, NavigationDemo, SelectingDemo, SnappingDemo } from './demos';

export default {
  title: 'Whiteboard',
  parameters: { layout: 'fullscreen' },
  decorators: [
    moduleMetadata({ imports: [ArrangingDemo, EditingDemo, MinutesDemo, NavigationDemo, SelectingDemo, SnappingDemo] }),
  ],
} satisfies Meta;

const show = (template: string): StoryObj => ({ render: () => ({ template }) });

export const PanAndZoom = show('<demo-navigation />');
export const Marquee = show('<demo-selecting />');
export const MarqueeEnclosing = show('<demo-selecting mode="enclose" />');
export const Snapping = show('<demo-snapping />');
export const Arrange = show('<demo-arranging />');
export const Undo = show('<demo-editing />');
export const Minutes = show('<demo-minutes />');
