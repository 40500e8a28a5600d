import { Injectable, signal } from '@angular/core';

export type OptionKind = 'checkbox' | 'radio';

export interface OptionRef {
  kind: OptionKind;
  name: string;
  value: string;
}

/** Which options are ticked, by group name. Provide it on a component to keep that component's menus apart. */
@Injectable({ providedIn: 'root' })
export class OptionState {
  private readonly groups = signal<Record<string, readonly string[]>>({});

  valuesOf(name: string): readonly string[] {
    return this.groups()[name] ?? [];
  }

  preset(name: string, values: readonly string[]): void {
    this.groups.update((groups) => ({ ...groups, [name]: values }));
  }

  isOn({ name, value }: OptionRef): boolean {
    return this.valuesOf(name).includes(value);
  }

  press(option: OptionRef): void {
    const others = this.valuesOf(option.name).filter((value) => value !== option.value);
    if (option.kind === 'radio') {
      this.preset(option.name, [option.value]);
    } else {
      this.preset(option.name, this.isOn(option) ? others : [...others, option.value]);
    }
  }
}
