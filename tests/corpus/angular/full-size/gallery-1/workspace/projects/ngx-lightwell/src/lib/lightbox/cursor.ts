import { type Signal, computed, signal } from '@angular/core';

/** A position in a list that may or may not join up at its ends. */
export class Cursor {
  private readonly requested = signal(0);

  readonly index = computed(() => Math.max(0, Math.min(this.requested(), this.length() - 1)));
  readonly hasPrevious = computed(() => this.loop() || this.index() > 0);
  readonly hasNext = computed(() => this.loop() || this.index() < this.length() - 1);

  constructor(
    private readonly length: Signal<number>,
    private readonly loop: Signal<boolean>,
  ) {}

  goTo(index: number): void {
    this.requested.set(index);
  }

  step(by: number): void {
    const length = this.length();
    if (length === 0) return;
    const target = this.index() + by;
    this.requested.set(this.loop() ? (target + length) % length : target);
  }

  /** Returns whether the key meant anything. */
  handleKey(key: string): boolean {
    switch (key) {
      case 'ArrowLeft':
        this.step(-1);
        return true;
      case 'ArrowRight':
        this.step(1);
        return true;
      case 'Home':
        this.goTo(0);
        return true;
      case 'End':
        this.goTo(this.length() - 1);
        return true;
      default:
        return false;
    }
  }
}
