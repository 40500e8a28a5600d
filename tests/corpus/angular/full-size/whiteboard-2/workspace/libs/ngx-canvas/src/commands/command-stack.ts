import { Injectable, computed, inject, signal } from '@angular/core';
import { SceneService } from '../services/scene.service';

export interface Command {
  readonly name: string;
  apply(scene: SceneService): void;
  revert(scene: SceneService): void;
}

@Injectable()
export class CommandStack {
  private readonly scene = inject(SceneService);
  private readonly commands = signal<Command[]>([]);
  private readonly applied = signal(0);

  readonly canUndo = computed(() => this.applied() > 0);
  readonly canRedo = computed(() => this.applied() < this.commands().length);

  execute(command: Command): void {
    command.apply(this.scene);
    this.commands.update((commands) => [...commands.slice(0, this.applied()), command]);
    this.applied.set(this.commands().length);
  }

  undo(): void {
    if (!this.canUndo()) return;
    this.applied.update((count) => count - 1);
    this.commands()[this.applied()].revert(this.scene);
  }

  redo(): void {
    if (!this.canRedo()) return;
    this.commands()[this.applied()].apply(this.scene);
    this.applied.update((count) => count + 1);
  }
}
