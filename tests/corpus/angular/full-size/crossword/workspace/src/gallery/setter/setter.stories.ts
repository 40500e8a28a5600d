import type { Meta, StoryObj } from '@storybook/angular';
import { SetterComponent } from './setter.component';

const meta: Meta<SetterComponent> = { title: 'Crossword/Setter', component: SetterComponent };
export default meta;

export const Default: StoryObj<SetterComponent> = {};
