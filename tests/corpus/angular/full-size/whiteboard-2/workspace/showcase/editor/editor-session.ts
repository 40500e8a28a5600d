import { Injectable, computed, inject, signal } from '@angular/core';
import { SceneService, type Shape } from '@ngx-canvas/core';

interface Checkpoint {
  action: string;
  shapes: readonly Shape[];
}

@Injectable()
export class EditorSession {
  private readonly scene = inject(SceneService);
  private readonly checkpoints = signal<Checkpoint[]>([]);
  private readonly position = signal(-1);

  readonly previous = computed(() => (this.position() > 0 ? this.checkpoints()[this.position()].action : null));
  readonly upcoming = computed(() => this.checkpoints()[this.position() + 1]?.action ?? null);

  open(shapes: readonly Shape[]): void {
    this.scene.replaceAll(shapes);
    this.checkpoints.set([{ action: 'Open', shapes }]);
    this.position.set(0);
  }

  mark(action: string): void {
    const kept = this.checkpoints().slice(0, this.position() + 1);
    this.checkpoints.set([...kept, { action, shapes: this.scene.shapes() }]);
    this.position.set(kept.length);
  }

  step(by: -1 | 1): void {
    const target = this.checkpoints()[this.position() + by];
    if (!target) return;
    this.position.update((position) => position + by);
    this.scene.replaceAll(target.shapes);
  }
}
