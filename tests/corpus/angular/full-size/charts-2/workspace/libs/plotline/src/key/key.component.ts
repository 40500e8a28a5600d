import { Component, input, output } from '@angular/core';
import type { Visibility } from './visibility';

export interface KeyEntry {
  name: string;
  colour: string;
}

@Component({
  selector: 'pl-key',
  host: { role: 'group', 'aria-label': 'Series' },
  template: `
    @for (entry of of().items; track entry.name) {
      <button
        type="button"
        [attr.aria-pressed]="of().isOn(entry.name)"
        [style.border-color]="entry.colour"
        (click)="picked.emit({ name: entry.name, event: $event })"
      >
        {{ entry.name }}
      </button>
    }
  `,
  styles: `
    button {
      border-width: 0 0 3px;
      background: none;
    }
    button[aria-pressed='false'] {
      text-decoration: line-through;
    }
  `,
})
export class KeyComponent {
  readonly of = input.required<Visibility<KeyEntry>>();
  readonly picked = output<{ name: string; event: MouseEvent }>();
}
