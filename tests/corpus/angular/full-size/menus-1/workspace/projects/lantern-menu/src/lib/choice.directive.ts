import { Directive, booleanAttribute, computed, inject, input, model } from '@angular/core';
import { LnMenuItem } from './item.directive';

@Directive({
  selector: '[lnChoiceGroup]',
  host: { role: 'group' },
})
export class LnChoiceGroup {
  readonly multiple = input(false, { transform: booleanAttribute });
  readonly values = model<readonly string[]>([]);

  pick(value: string): void {
    const current = this.values();
    if (!this.multiple()) {
      if (current[0] !== value) this.values.set([value]);
    } else if (current.includes(value)) {
      this.values.set(current.filter((other) => other !== value));
    } else {
      this.values.set([...current, value]);
    }
  }
}

@Directive({
  selector: '[lnMenuItem][lnCheck]',
  host: {
    '[attr.role]': 'group.multiple() ? "menuitemcheckbox" : "menuitemradio"',
    '[attr.aria-checked]': 'checked()',
  },
})
export class LnCheckItem {
  protected readonly group = inject(LnChoiceGroup);

  readonly value = input.required<string>({ alias: 'lnCheck' });
  readonly checked = computed(() => this.group.values().includes(this.value()));

  constructor() {
    inject(LnMenuItem).chosen.subscribe(() => this.group.pick(this.value()));
  }
}
