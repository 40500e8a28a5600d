import type { Meta, StoryObj } from '@storybook/angular';
import { EditorComponent } from './editor.component';

const meta: Meta<EditorComponent> = {
  title: 'Whiteboard',
  component: EditorComponent,
  argTypes: { lassoMode: { control: 'inline-radio', options: ['touch', 'enclose'] } },
};
export default meta;

type Story = StoryObj<EditorComponent>;

export const PanAndZoom: Story = { args: { tools: ['zoom'] } };
export const Marquee: Story = {};
export const MarqueeEnclosing: Story = { args: { lassoMode: 'enclose' } };
export const Snapping: Story = { args: { tools: ['magnet'] } };
export const Arrange: Story = { args: { tools: ['arrange'] } };
export const Undo: Story = { args: { tools: ['edit'] } };
