import { type Signal, computed, signal } from '@angular/core';
import type { Option } from './option';

/** The highlighted row. It is held by id, so it survives a change of list. */
export class Cursor {
  private readonly id = signal<string | null>(null);
  private readonly usable = computed(() => this.options().filter((option) => !option.disabled));

  readonly option = computed(() => this.usable().find((option) => option.id === this.id()) ?? null);

  constructor(private readonly options: Signal<readonly Option[]>) {}

  point(option: Option | null | undefined): void {
    this.id.set(option?.id ?? null);
  }

  /** One row up or down, going round at the ends. */
  step(direction: 1 | -1): void {
    const rows = this.usable();
    const at = this.index();
    if (at < 0) this.point(rows.at(direction > 0 ? 0 : -1));
    else this.point(rows[(at + direction + rows.length) % rows.length]);
  }

  /** Several rows, stopping at the ends. */
  jump(rows: number): void {
    const last = this.usable().length - 1;
    this.point(this.usable()[Math.max(0, Math.min(last, this.index() + rows))]);
  }

  private index(): number {
    return this.usable().findIndex((option) => option.id === this.id());
  }
}
