import { computed, signal } from '@angular/core';

/** A value that remembers what it was. */
export class History<T> {
  private readonly entries = signal<readonly T[]>([]);
  private readonly cursor = signal(0);

  readonly present = computed(() => this.entries()[this.cursor()]);
  readonly canUndo = computed(() => this.cursor() > 0);
  readonly canRedo = computed(() => this.cursor() < this.entries().length - 1);

  constructor(
    initial: T,
    private readonly depth = 50,
  ) {
    this.entries.set([initial]);
  }

  push(value: T): void {
    const kept = [...this.entries().slice(0, this.cursor() + 1), value].slice(-(this.depth + 1));
    this.entries.set(kept);
    this.cursor.set(kept.length - 1);
  }

  undo(): void {
    if (this.canUndo()) this.cursor.update((at) => at - 1);
  }

  redo(): void {
    if (this.canRedo()) this.cursor.update((at) => at + 1);
  }
}
