import { type Meta, type StoryObj, moduleMetadata } from '@storybook/angular';
import { FlowPage } from './pages/flow.page';
import { PlanningPage } from './pages/planning.page';
import { SprintPage } from './pages/sprint.page';
import { TeamsPage } from './pages/teams.page';
import { WallboardPage } from './pages/wallboard.page';

export default {
  title: 'Board',
  parameters: { layout: 'padded' },
  decorators: [moduleMetadata({ imports: [SprintPage, TeamsPage, FlowPage, PlanningPage, WallboardPage] })],
} as Meta;

const page = (template: string): StoryObj => ({ render: () => ({ template }) });

export const Default = page('<app-sprint />');
export const Swimlanes = page('<app-teams />');
export const WipLimits = page('<app-flow />');
export const UndoRedo = page('<app-planning />');
export const Wallboard = page('<app-wallboard />');
