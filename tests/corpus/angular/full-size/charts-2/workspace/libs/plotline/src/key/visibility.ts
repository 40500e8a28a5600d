import { computed, signal } from '@angular/core';

/** Which of a list of named things are switched on. */
export class Visibility<T extends { name: string }> {
  private readonly off = signal<readonly string[]>([]);

  readonly shown = computed(() => this.items.filter((item) => this.isOn(item.name)));

  constructor(readonly items: readonly T[]) {}

  isOn(name: string): boolean {
    return !this.off().includes(name);
  }

  set(name: string, on: boolean): void {
    this.off.update((names) => [...names.filter((other) => other !== name), ...(on ? [] : [name])]);
  }

  flip(name: string): void {
    this.set(name, !this.isOn(name));
  }
}
