import { type Meta, type StoryObj, moduleMetadata } from '@storybook/angular';
import { CabinDemo } from './demos/cabin.demo';
import { PresetsDemo } from './demos/presets.demo';

const meta: Meta = {
  title: 'Date picker/Range',
  decorators: [moduleMetadata({ imports: [CabinDemo, PresetsDemo] })],
};
export default meta;

export const Booking: StoryObj = { render: () => ({ template: '<play-cabin />' }) };
export const WithPresets: StoryObj = { render: () => ({ template: '<play-presets />' }) };
