import { type Meta, type StoryObj, moduleMetadata } from '@storybook/angular';
import { BasicPage } from './pages/basic.page';
import { GradientPage } from './pages/gradient.page';
import { LegibilityPage } from './pages/legibility.page';
import { SavedPage } from './pages/saved.page';
import { ThemePage } from './pages/theme.page';
import { WheelPage } from './pages/wheel.page';

export default {
  title: 'Colour picker',
  parameters: { layout: 'centered' },
  decorators: [moduleMetadata({ imports: [BasicPage, GradientPage, LegibilityPage, SavedPage, ThemePage, WheelPage] })],
} as Meta;

export const Basic: StoryObj = {
  render: () => ({ template: '<page-basic />' }),
};

export const Contrast: StoryObj = {
  render: () => ({ template: '<page-legibility />' }),
};

export const Harmonies: StoryObj = {
  render: () => ({ template: '<page-wheel />' }),
};

export const RecentColours: StoryObj = {
  render: () => ({ template: '<page-saved />' }),
};

export const ThemeBuilder: StoryObj = {
  render: () => ({ template: '<page-theme />' }),
};

export const Gradient: StoryObj = {
  render: () => ({ template: '<page-gradient />' }),
};
