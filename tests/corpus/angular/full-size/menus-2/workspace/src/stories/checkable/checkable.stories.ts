import { Component, computed, inject } from '@angular/core';
import { OptionState, PkMenuModule } from '@popkit/menu';
import type { Meta, StoryObj } from '@storybook/angular';
import { AIDS, ViewPreferences } from './view-preferences';

@Component({
  selector: 'sb-checkable',
  imports: [PkMenuModule],
  providers: [ViewPreferences, { provide: OptionState, useExisting: ViewPreferences }],
  template: `
    <pk-menu>
      <button pkMenuButton>View</button>
      <pk-menu-list aria-label="View">
        @for (aid of aids; track aid.key) {
          <pk-option name="show" [value]="aid.key">{{ aid.title }}</pk-option>
        }
        <pk-divider />
        @for (percent of ['75', '100', '150']; track percent) {
          <pk-option kind="radio" name="zoom" [value]="percent">{{ percent }}%</pk-option>
        }
      </pk-menu-list>
    </pk-menu>
    <p role="status">{{ caption() }}</p>
    <div [class]="paperClass()" [style.font-size.%]="preferences.zoom()">Minutes of the last meeting were agreed.</div>
  `,
})
class CheckableComponent {
  readonly aids = AIDS;
  readonly preferences = inject(ViewPreferences);

  readonly paperClass = computed(() => ['paper', ...this.preferences.visible().map((aid) => aid.key)]);

  readonly caption = computed(() => {
    const titles = this.preferences.visible().map((aid) => aid.title);
    const last = titles.pop() ?? 'Nothing';
    const list = titles.length ? `${titles.join(', ')} and ${last}` : last;
    return `${list} at ${this.preferences.zoom()}%`;
  });
}

const meta: Meta<CheckableComponent> = { title: 'Menu/Checkable items', component: CheckableComponent };
export default meta;

export const CheckableItems: StoryObj<CheckableComponent> = {};
