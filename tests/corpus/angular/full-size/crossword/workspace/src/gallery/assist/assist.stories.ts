import type { Meta, StoryObj } from '@storybook/angular';
import { AssistComponent } from './assist.component';

const meta: Meta<AssistComponent> = { title: 'Crossword/Check and reveal', component: AssistComponent };
export default meta;

export const Default: StoryObj<AssistComponent> = {};
