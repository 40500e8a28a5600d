import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { Column, Load } from './core/model';

@Component({
  selector: 'kb-column-header',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { '[attr.data-load]': 'load()' },
  template: `
    <h3>{{ column().title }}</h3>
    @if (load()) {
      <span>{{ count() }} / {{ column().limit }}</span>
    }
  `,
  styles: `
    :host {
      display: flex;
      justify-content: space-between;
      align-items: baseline;
      padding: 0 8px;
    }
    :host([data-load='full']) {
      color: #b45309;
    }
    :host([data-load='over']) {
      color: #b91c1c;
    }
  `,
})
export class KbColumnHeader {
  readonly column = input.required<Column>();
  readonly count = input(0);
  readonly load = input<Load | null>(null);
}
