import { Component, signal } from '@angular/core';
import { PkMenuModule } from '@popkit/menu';
import type { Meta, StoryObj } from '@storybook/angular';

const MODIFIER = navigator.userAgent.includes('Mac') ? '⌘' : 'Ctrl+';

@Component({
  selector: 'sb-basic',
  imports: [PkMenuModule],
  templateUrl: './basic.html',
})
class BasicComponent {
  readonly last = signal('Nothing chosen yet');
  readonly actions = [
    { name: 'Undo', letter: 'Z', off: false },
    { name: 'Redo', letter: 'Y', off: true },
    { name: 'Cut', letter: 'X', off: false },
    { name: 'Copy', letter: 'C', off: false },
    { name: 'Paste', letter: 'V', off: false },
    { name: 'Select all', letter: 'A', off: false },
  ];

  hintFor(letter: string): string {
    return MODIFIER + letter;
  }
}

const meta: Meta<BasicComponent> = { title: 'Menu/Basic', component: BasicComponent };
export default meta;

export const Basic: StoryObj<BasicComponent> = {};
