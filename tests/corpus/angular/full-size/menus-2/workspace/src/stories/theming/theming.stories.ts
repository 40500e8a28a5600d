import { Component, Input } from '@angular/core';
import { PkMenuModule } from '@popkit/menu';
import type { Meta, StoryObj } from '@storybook/angular';
import { contrast, grade } from './contrast';

@Component({
  selector: 'sb-theming',
  imports: [PkMenuModule],
  template: `
    <pk-menu>
      <button pkMenuButton>Account</button>
      <pk-menu-list [style.--pk-background]="background" [style.--pk-active]="active" [style.color]="ink">
        <pk-item>Profile</pk-item>
        <pk-item hint="3 new">Messages</pk-item>
        <pk-divider />
        <pk-item>Sign out</pk-item>
      </pk-menu-list>
    </pk-menu>
    <p>Contrast at rest {{ report(background) }}, highlighted {{ report(active) }}.</p>
  `,
})
class ThemingComponent {
  @Input() background = '#ffffff';
  @Input() active = '#e0e7ff';
  @Input() ink = '#111827';

  report(surface: string): string {
    const ratio = contrast(this.ink, surface);
    return `${ratio.toFixed(1)}:1 (${grade(ratio)})`;
  }
}

const meta: Meta<ThemingComponent> = { title: 'Menu/Theming', component: ThemingComponent };
export default meta;

export const Light: StoryObj<ThemingComponent> = {};

export const Dark: StoryObj<ThemingComponent> = {
  args: { background: '#1f2937', active: '#374151', ink: '#f9fafb' },
};
