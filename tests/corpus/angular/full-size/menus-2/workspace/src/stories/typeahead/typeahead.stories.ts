import { Component } from '@angular/core';
import { PkMenuModule } from '@popkit/menu';
import type { Meta, StoryObj } from '@storybook/angular';

const GREETINGS: Record<string, string> = {
  Čeština: 'Dobrý den',
  Dansk: 'Goddag',
  Deutsch: 'Guten Tag',
  'English UK': 'Good day',
  'English US': 'Hi there',
  Español: 'Buenos días',
  Français: '',
  Frysk: 'Goeie',
  Slovenščina: 'Dober dan',
  Suomi: 'Päivää',
  Svenska: 'God dag',
};

@Component({
  selector: 'sb-typeahead',
  imports: [PkMenuModule],
  template: `
    <pk-menu>
      <button pkMenuButton>Language</button>
      <pk-menu-list aria-label="Language">
        @for (name of names; track name) {
          <pk-item [text]="name" [disabled]="!greetings[name]" (activate)="current = name">
            <span aria-hidden="true">🌐</span> {{ name }}
          </pk-item>
        }
      </pk-menu-list>
    </pk-menu>
    <p role="status">{{ greetings[current] }} ({{ current }})</p>
  `,
})
class TypeaheadComponent {
  readonly greetings = GREETINGS;
  readonly names = Object.keys(GREETINGS);
  current = 'English UK';
}

const meta: Meta<TypeaheadComponent> = { title: 'Menu/Typeahead', component: TypeaheadComponent };
export default meta;

export const Typeahead: StoryObj<TypeaheadComponent> = {};
