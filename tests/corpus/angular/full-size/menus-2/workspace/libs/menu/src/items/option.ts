import { Component, computed, inject, input } from '@angular/core';
import { type OptionKind, OptionState } from '../state/option-state';

@Component({
  selector: 'pk-option',
  template: `
    <span class="pk-tick" aria-hidden="true">{{ on() ? (kind() === 'radio' ? '•' : '✓') : '' }}</span>
    <ng-content />
  `,
  host: {
    class: 'pk-row',
    tabindex: '-1',
    '[attr.role]': '"menuitem" + kind()',
    '[attr.aria-checked]': 'on()',
    '(click)': 'state.press(ref())',
  },
})
export class PkOption {
  protected readonly state = inject(OptionState);

  readonly kind = input<OptionKind>('checkbox');
  readonly name = input.required<string>();
  readonly value = input.required<string>();

  protected readonly ref = computed(() => ({ kind: this.kind(), name: this.name(), value: this.value() }));
  protected readonly on = computed(() => this.state.isOn(this.ref()));
}
