import { PercentPipe } from '@angular/common';
import { Component, Directive, computed, inject, input, signal } from '@angular/core';
import { BoardComponent, BoardShortcutsDirective, BoardStore, type Edge } from 'pinboard';
import { type Note, asMarkdown, note, retrospective } from './notes';
import { StickyComponent } from './sticky.component';

const PARTS = [BoardComponent, BoardShortcutsDirective, StickyComponent];

@Directive()
abstract class RetroDemo {
  protected readonly store = inject<BoardStore<Note>>(BoardStore);

  constructor() {
    this.store.load(retrospective());
  }
}

@Component({
  selector: 'demo-navigation',
  imports: [PARTS, PercentPipe],
  providers: [BoardStore],
  template: `
    <button (click)="board.zoomBy(0.8)">Zoom out</button>
    <output aria-label="Zoom">{{ board.camera.zoom() | percent }}</output>
    <button (click)="board.zoomBy(1.25)">Zoom in</button>
    <button (click)="board.fitAll()">Fit</button>
    <button (click)="board.camera.reset()">Actual size</button>
    <pb-board #board>
      <ng-template let-item><demo-sticky [note]="item.data" /></ng-template>
    </pb-board>
  `,
})
export class NavigationDemo extends RetroDemo {}

@Component({
  selector: 'demo-selecting',
  imports: [PARTS],
  providers: [BoardStore],
  template: `
    <pb-board pbShortcuts [marquee]="mode()">
      <ng-template let-item><demo-sticky [note]="item.data" /></ng-template>
    </pb-board>
    <p role="status">{{ summary() }}</p>
  `,
})
export class SelectingDemo extends RetroDemo {
  readonly mode = input<'touch' | 'enclose'>('touch');

  protected readonly summary = computed(() => {
    const chosen = this.store.selection();
    if (chosen.length === 0) return 'Nothing selected';
    return chosen.length === 1 ? `“${chosen[0].data.text}” selected` : `${chosen.length} notes selected`;
  });
}

@Component({
  selector: 'demo-snapping',
  imports: [PARTS],
  providers: [BoardStore],
  template: `
    <label><input type="checkbox" checked (change)="useGrid.set(!useGrid())" /> Grid</label>
    <label><input type="checkbox" checked (change)="useGuides.set(!useGuides())" /> Guides</label>
    <pb-board [grid]="useGrid() ? 20 : 0" [guides]="useGuides()">
      <ng-template let-item><demo-sticky [note]="item.data" /></ng-template>
    </pb-board>
    <output aria-label="Position">{{ position() }}</output>
  `,
})
export class SnappingDemo extends RetroDemo {
  protected readonly useGrid = signal(true);
  protected readonly useGuides = signal(true);

  protected readonly position = computed(() => {
    const [first] = this.store.selection();
    return first ? `${Math.round(first.x)}, ${Math.round(first.y)}` : '';
  });
}

@Component({
  selector: 'demo-arranging',
  imports: [PARTS],
  providers: [BoardStore],
  template: `
    <div role="toolbar">
      @for (edge of edges; track edge) {
        <button [disabled]="count() < 2" (click)="store.align(edge)">Align {{ edge }}</button>
      }
      <button [disabled]="count() < 3" (click)="store.distribute('x')">Space across</button>
      <button [disabled]="count() < 3" (click)="store.distribute('y')">Space down</button>
    </div>
    <pb-board pbShortcuts>
      <ng-template let-item><demo-sticky [note]="item.data" /></ng-template>
    </pb-board>
  `,
})
export class ArrangingDemo extends RetroDemo {
  protected readonly edges: Edge[] = ['left', 'centre', 'right', 'top', 'middle', 'bottom'];
  protected readonly count = computed(() => this.store.selection().length);
}

@Component({
  selector: 'demo-editing',
  imports: [PARTS],
  providers: [BoardStore],
  template: `
    <button (click)="addNote()">Add note</button>
    <button [disabled]="!store.timeline.undoLabel()" (click)="store.undo()">Undo {{ store.timeline.undoLabel() }}</button>
    <button [disabled]="!store.timeline.redoLabel()" (click)="store.redo()">Redo {{ store.timeline.redoLabel() }}</button>
    <pb-board pbShortcuts>
      <ng-template let-item><demo-sticky [note]="item.data" /></ng-template>
    </pb-board>
  `,
})
export class EditingDemo extends RetroDemo {
  protected addNote(): void {
    const stagger = (this.store.items().length % 6) * 16;
    this.store.add(note('New idea', 'idea', 600 + stagger, 60 + stagger));
  }
}

@Component({
  selector: 'demo-minutes',
  imports: [PARTS],
  providers: [BoardStore],
  template: `
    <button (click)="star()">Star the selection</button>
    <pb-board pbShortcuts>
      <ng-template let-item><demo-sticky [note]="item.data" /></ng-template>
    </pb-board>
    <pre>{{ minutes() }}</pre>
  `,
})
export class MinutesDemo extends RetroDemo {
  protected readonly minutes = computed(() => asMarkdown(this.store.items()));

  protected star(): void {
    const starred = this.store
      .selection()
      .map((item) => ({ ...item, data: { ...item.data, stars: Math.min(5, item.data.stars + 1) } }));
    this.store.change('Star', starred);
  }
}
