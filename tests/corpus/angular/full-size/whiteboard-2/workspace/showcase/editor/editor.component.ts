import { Component, computed, inject, input, signal } from '@angular/core';
import {
  type Alignment,
  type Command,
  CommandStack,
  type DragUpdate,
  GridComponent,
  LassoDirective,
  type LassoMode,
  type Placement,
  SceneService,
  SelectionService,
  type Shape,
  ShapeDirective,
  SurfaceDirective,
  ViewBoxService,
  alignShapes,
  boxAround,
  insertCommand,
  moveCommand,
  provideCanvas,
  removeCommand,
  translateShapes,
} from '@ngx-canvas/core';
import { SAMPLE, blankNote, labelLines } from '../sample-board';
import { EditorSession } from './editor-session';

export type Tool = 'zoom' | 'magnet' | 'arrange' | 'edit';

const PITCH = 20;

@Component({
  selector: 'app-editor',
  imports: [GridComponent, LassoDirective, ShapeDirective, SurfaceDirective],
  providers: [provideCanvas(), EditorSession],
  templateUrl: './editor.component.html',
  styleUrl: './editor.component.scss',
})
export class EditorComponent {
  readonly tools = input<Tool[]>([]);
  readonly lassoMode = input<LassoMode>('touch');

  protected readonly scene = inject(SceneService);
  protected readonly selection = inject(SelectionService);
  protected readonly view = inject(ViewBoxService);
  protected readonly session = inject(EditorSession);
  private readonly commands = inject(CommandStack);

  protected readonly pitch = PITCH;
  protected readonly labelLines = labelLines;
  protected readonly alignments: Alignment[] = ['left', 'centre', 'right', 'top', 'middle', 'bottom'];
  protected readonly gridOn = signal(true);
  protected readonly guidesOn = signal(true);
  protected readonly rulers = signal<{ x?: number; y?: number }>({});
  protected readonly percent = computed(() => `${Math.round(this.view.scale() * 100)}%`);
  protected readonly count = computed(() => this.selection.shapes().length);
  protected readonly corner = computed(() => {
    const shape = this.selection.shapes().at(0);
    return shape ? [shape.x, shape.y].map(Math.round).join(', ') : '';
  });

  private held: readonly Shape[] = [];
  private serial = SAMPLE.length;

  constructor() {
    this.session.open(SAMPLE);
  }

  protected fit(): void {
    this.view.frame(boxAround(this.scene.shapes()));
  }

  protected add(): void {
    this.perform(insertCommand(blankNote(++this.serial)));
  }

  protected remove(): void {
    if (this.count() > 0) this.perform(removeCommand(this.selection.shapes().map((shape) => shape.id)));
  }

  protected align(alignment: Alignment): void {
    const shapes = this.selection.shapes();
    this.perform(moveCommand(shapes, alignShapes(shapes, alignment)));
  }

  protected spread(along: 'x' | 'y'): void {
    const extent = (shape: Shape) => (along === 'x' ? shape.w : shape.h);
    const shapes = this.selection.shapes().toSorted((a, b) => a[along] - b[along]);
    const far = Math.max(...shapes.map((shape) => shape[along] + extent(shape)));
    const free = shapes.reduce((left, shape) => left - extent(shape), far - shapes[0][along]);
    const placement: Placement = {};
    let next = shapes[0][along];
    for (const shape of shapes) {
      placement[shape.id] = { x: shape.x, y: shape.y, [along]: next };
      next += extent(shape) + free / (shapes.length - 1);
    }
    this.perform(moveCommand(shapes, placement));
  }

  protected lift(): void {
    this.held = this.selection.shapes();
  }

  protected carry({ dx, dy, altKey }: DragUpdate): void {
    this.rulers.set({});
    if (this.tools().includes('magnet') && !altKey) {
      const box = boxAround(this.held);
      dx += this.pull('x', box.left + dx, box.right + dx);
      dy += this.pull('y', box.top + dy, box.bottom + dy);
    }
    this.scene.place(translateShapes(this.held, dx, dy));
  }

  protected drop(): void {
    this.rulers.set({});
    if (this.held.length > 0) this.session.mark('Move');
  }

  private pull(along: 'x' | 'y', from: number, to: number): number {
    const others = this.guidesOn() ? this.scene.shapes().filter((shape) => !this.selection.has(shape.id)) : [];
    const [closest] = others
      .flatMap((shape) => [0, 0.5, 1].map((part) => shape[along] + part * (along === 'x' ? shape.w : shape.h)))
      .flatMap((line) => [from, (from + to) / 2, to].map((edge) => ({ line, by: line - edge })))
      .filter(({ by }) => Math.abs(by) * this.view.scale() <= 6)
      .sort((a, b) => Math.abs(a.by) - Math.abs(b.by));
    if (closest) {
      this.rulers.update((rulers) => ({ ...rulers, [along]: closest.line }));
      return closest.by;
    }
    return this.gridOn() ? Math.round(from / PITCH) * PITCH - from : 0;
  }

  private perform(command: Command): void {
    this.commands.execute(command);
    this.session.mark(command.name);
  }
}
