import { Injectable, signal } from '@angular/core';
import type { Placement, Shape } from '../model';

@Injectable()
export class SceneService {
  private readonly state = signal<readonly Shape[]>([]);
  readonly shapes = this.state.asReadonly();

  replaceAll(shapes: readonly Shape[]): void {
    this.state.set(shapes);
  }

  insert(shape: Shape, index = this.state().length): void {
    this.state.update((shapes) => shapes.toSpliced(index, 0, shape));
  }

  remove(ids: readonly string[]): void {
    this.state.update((shapes) => shapes.filter((shape) => !ids.includes(shape.id)));
  }

  place(placement: Placement): void {
    this.state.update((shapes) => shapes.map((shape) => (shape.id in placement ? { ...shape, ...placement[shape.id] } : shape)));
  }
}
