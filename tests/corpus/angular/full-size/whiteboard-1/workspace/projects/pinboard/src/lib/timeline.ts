import { computed, signal } from '@angular/core';

interface Step<S> {
  label: string;
  state: S;
}

/** Undo and redo over immutable states. */
export class Timeline<S> {
  private readonly past = signal<Step<S>[]>([]);
  private readonly future = signal<Step<S>[]>([]);

  readonly undoLabel = computed(() => this.past().at(-1)?.label);
  readonly redoLabel = computed(() => this.future().at(-1)?.label);

  constructor(private readonly depth = 50) {}

  record(label: string, before: S): void {
    this.past.update((steps) => [...steps, { label, state: before }].slice(-this.depth));
    this.future.set([]);
  }

  travel(direction: 'undo' | 'redo', present: S): S {
    const [from, to] = direction === 'undo' ? [this.past, this.future] : [this.future, this.past];
    const step = from().at(-1);
    if (!step) return present;
    from.update((steps) => steps.slice(0, -1));
    to.update((steps) => [...steps, { label: step.label, state: present }]);
    return step.state;
  }

  clear(): void {
    this.past.set([]);
    this.future.set([]);
  }
}
