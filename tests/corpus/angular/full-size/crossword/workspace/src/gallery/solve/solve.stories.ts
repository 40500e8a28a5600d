import type { Meta, StoryObj } from '@storybook/angular';
import { SolveComponent } from './solve.component';

const meta: Meta<SolveComponent> = { title: 'Crossword/Solve', component: SolveComponent };
export default meta;

export const Default: StoryObj<SolveComponent> = {};
export const WithoutProgress: StoryObj<SolveComponent> = { args: { showProgress: false } };
