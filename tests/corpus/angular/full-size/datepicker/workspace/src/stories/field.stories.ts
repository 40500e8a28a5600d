import type { Meta, StoryObj } from '@storybook/angular';
import { FieldDemo } from './demos/field.demo';

const meta: Meta<FieldDemo> = { title: 'Date picker/Field', component: FieldDemo };
export default meta;

export const Typing: StoryObj<FieldDemo> = {};
