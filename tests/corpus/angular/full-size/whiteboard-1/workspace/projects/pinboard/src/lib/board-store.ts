import { Injectable, computed, signal } from '@angular/core';
import { type Edge, align, distribute } from './arrange';
import { type Axis, type BoardItem, type Rect, encloses, touches } from './geometry';
import { Timeline } from './timeline';

@Injectable()
export class BoardStore<T = unknown> {
  private readonly list = signal<readonly BoardItem<T>[]>([]);
  private readonly ids = signal<readonly string[]>([]);

  readonly timeline = new Timeline<readonly BoardItem<T>[]>();
  readonly items = this.list.asReadonly();
  readonly selection = computed(() => this.list().filter((item) => this.ids().includes(item.id)));

  load(items: readonly BoardItem<T>[]): void {
    this.list.set(items);
    this.ids.set([]);
    this.timeline.clear();
  }

  isSelected(id: string): boolean {
    return this.ids().includes(id);
  }

  pick(item: BoardItem<T>, additive: boolean): void {
    if (item.locked) return;
    if (additive) {
      this.ids.update((ids) => (ids.includes(item.id) ? ids.filter((id) => id !== item.id) : [...ids, item.id]));
    } else if (!this.isSelected(item.id)) {
      this.ids.set([item.id]);
    }
  }

  pickArea(area: Rect, mode: 'touch' | 'enclose', keep: readonly BoardItem<T>[]): void {
    const hit = mode === 'touch' ? touches : encloses;
    this.select([...keep, ...this.list().filter((item) => hit(area, item))]);
  }

  select(items: readonly BoardItem<T>[]): void {
    this.ids.set([...new Set(items.filter((item) => !item.locked).map((item) => item.id))]);
  }

  /** Change items without leaving an undo step. */
  preview(changed: readonly BoardItem<T>[]): void {
    this.list.update((items) => items.map((item) => changed.find((other) => other.id === item.id) ?? item));
  }

  change(label: string, changed: readonly BoardItem<T>[]): void {
    if (changed.length === 0) return;
    this.timeline.record(label, this.list());
    this.preview(changed);
  }

  add(item: BoardItem<T>): void {
    this.timeline.record('Add', this.list());
    this.list.update((items) => [...items, item]);
    this.ids.set([item.id]);
  }

  removeSelection(): void {
    if (this.selection().length === 0) return;
    this.timeline.record('Delete', this.list());
    this.list.update((items) => items.filter((item) => !this.isSelected(item.id)));
    this.ids.set([]);
  }

  align(edge: Edge): void {
    this.change('Align', align(this.selection(), edge));
  }

  distribute(axis: Axis): void {
    this.change('Distribute', distribute(this.selection(), axis));
  }

  undo(): void {
    this.list.set(this.timeline.travel('undo', this.list()));
  }

  redo(): void {
    this.list.set(this.timeline.travel('redo', this.list()));
  }
}
