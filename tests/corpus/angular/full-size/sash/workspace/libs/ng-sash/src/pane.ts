import { Component, booleanAttribute, computed, inject, input } from '@angular/core';
import { SASH_HOST } from './host';
import type { PaneRule } from './layout/rules';

@Component({
  selector: 'sash-pane',
  template: '<ng-content />',
  host: {
    '[attr.data-pane]': 'name()',
    '[attr.inert]': 'current() === 0 ? "" : null',
    '[style.flex-basis.px]': 'current()',
  },
  styles: ':host { flex: none; min-width: 0; min-height: 0; overflow: auto; }',
})
export class SashPane {
  readonly name = input.required<string>();
  readonly size = input(200);
  readonly min = input(40);
  readonly max = input(Infinity);
  readonly grow = input(0);
  readonly collapsible = input(false, { transform: booleanAttribute });

  private readonly host = inject(SASH_HOST);

  readonly rule = computed<PaneRule>(() => ({
    min: this.min(),
    max: this.max(),
    grow: this.grow(),
    collapsible: this.collapsible(),
  }));

  protected readonly current = computed(() => this.host.sizeOf(this.name()) ?? this.size());
}
