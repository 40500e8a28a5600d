import { type Meta, type StoryObj, moduleMetadata } from '@storybook/angular';
import { CollapsingPage } from './pages/collapsing.page';
import { ColumnsPage } from './pages/columns.page';
import { DeskPage } from './pages/desk.page';
import { FluidPage } from './pages/fluid.page';
import { NestedPage } from './pages/nested.page';
import { ReadingRoomPage } from './pages/reading-room.page';

const pages = [CollapsingPage, ColumnsPage, DeskPage, FluidPage, NestedPage, ReadingRoomPage];

const meta: Meta = {
  title: 'Split panes',
  decorators: [moduleMetadata({ imports: pages })],
};
export default meta;

const page = (tag: string): StoryObj => ({ render: () => ({ template: `<${tag} />` }) });

export const ThreeColumns = page('page-columns');
export const Nested = page('page-nested');
export const Collapsing = page('page-collapsing');
export const FluidContainer = page('page-fluid');
export const RememberedLayout = page('page-desk');
export const ReadingRoom = page('page-reading-room');
