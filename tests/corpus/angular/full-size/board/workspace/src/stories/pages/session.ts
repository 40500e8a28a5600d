import { computed, signal } from '@angular/core';

const KEPT = 20;

export class Session<T> {
  private readonly frames = signal<T[]>([]);
  private readonly cursor = signal(0);

  readonly value = computed(() => this.frames()[this.cursor()]);
  readonly atStart = computed(() => this.cursor() === 0);
  readonly atEnd = computed(() => this.cursor() === this.frames().length - 1);

  constructor(initial: T) {
    this.frames.set([initial]);
  }

  save(value: T): void {
    const frames = [...this.frames().slice(0, this.cursor() + 1), value].slice(-(KEPT + 1));
    this.frames.set(frames);
    this.cursor.set(frames.length - 1);
  }

  back(): void {
    if (!this.atStart()) this.cursor.update((at) => at - 1);
  }

  forward(): void {
    if (!this.atEnd()) this.cursor.update((at) => at + 1);
  }
}
