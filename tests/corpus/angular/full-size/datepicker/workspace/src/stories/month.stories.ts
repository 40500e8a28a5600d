import { type Meta, type StoryObj, applicationConfig } from '@storybook/angular';
import { type DateSettings, provideDateSettings } from 'daybreak';
import { InlineDemo } from './demos/inline.demo';
import { CLINIC, TODAY } from './support/fixtures';

const meta: Meta<InlineDemo> = { title: 'Date picker/Month', component: InlineDemo };
export default meta;

type Story = StoryObj<InlineDemo>;

const region = (settings: Partial<DateSettings>) =>
  applicationConfig({ providers: [provideDateSettings({ today: () => TODAY, ...settings })] });

export const Basic: Story = {};
export const WeekNumbers: Story = { args: { weekNumbers: true, initial: '2026-12-15' } };
export const UnitedStates: Story = { decorators: [region({ locale: 'en-US', firstWeekday: 0 })] };
export const German: Story = { decorators: [region({ locale: 'de-DE' })] };
export const Keyboard: Story = { args: { initial: '2024-01-31' } };
export const Limited: Story = { args: { limits: CLINIC } };
