import type { Meta, StoryObj } from '@storybook/angular';
import { BasicDemo } from './demos/basic.demo';
import { FlowDemo } from './demos/flow.demo';
import { LanesDemo } from './demos/lanes.demo';
import { LimitsDemo } from './demos/limits.demo';
import { UndoDemo } from './demos/undo.demo';

export default { title: 'Laneboard', parameters: { layout: 'padded' } } satisfies Meta;

const show = (component: unknown, template: string): StoryObj => ({
  render: () => ({ moduleMetadata: { imports: [component] }, template }),
});

export const DragAndDrop = show(BasicDemo, '<demo-basic />');
export const Keyboard = show(BasicDemo, '<demo-basic [hints]="true" />');
export const WipLimits = show(LimitsDemo, '<demo-limits />');
export const WipLimitsInPoints = show(LimitsDemo, '<demo-limits unit="points" />');
export const Swimlanes = show(LanesDemo, '<demo-lanes />');
export const UndoRedo = show(UndoDemo, '<demo-undo />');
export const FlowMetrics = show(FlowDemo, '<demo-flow />');
