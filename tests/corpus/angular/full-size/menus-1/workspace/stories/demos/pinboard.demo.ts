import { Component, signal } from '@angular/core';
import { LANTERN_MENU } from 'lantern-menu';

interface Note {
  id: number;
  x: number;
  y: number;
  hue: number;
}

@Component({
  selector: 'demo-pinboard',
  imports: [LANTERN_MENU],
  template: `
    <div class="stage" tabindex="0" [lnContextTrigger]="menu" (contextmenu)="remember($event)">
      @for (note of notes(); track note.id) {
        <span class="note" [style.left.px]="note.x" [style.top.px]="note.y" [style.--hue]="note.hue"></span>
      }
    </div>
    <ln-menu #menu [gap]="0" aria-label="Pinboard">
      <button lnMenuItem (chosen)="add()">New note here</button>
      <button lnMenuItem [disabled]="notes().length < 2" (chosen)="tidy()">Tidy up</button>
      <button lnMenuItem [disabled]="!notes().length" (chosen)="notes.set([])">Clear</button>
    </ln-menu>
  `,
  styles: `
    .note {
      position: absolute;
      width: 72px;
      height: 72px;
      background: hsl(var(--hue) 90% 82%);
      pointer-events: none;
    }
  `,
})
export class PinboardDemo {
  protected readonly notes = signal<Note[]>([]);
  private point = { x: 0, y: 0 };
  private serial = 0;

  protected remember(event: MouseEvent): void {
    this.point = { x: event.offsetX, y: event.offsetY };
  }

  protected add(): void {
    const id = ++this.serial;
    this.notes.update((notes) => [...notes, { id, ...this.point, hue: (id * 47) % 360 }]);
  }

  protected tidy(): void {
    const perRow = Math.max(1, Math.floor((window.innerWidth - 32) / 84));
    this.notes.update((notes) =>
      notes
        .toSorted((a, b) => a.y - b.y || a.x - b.x)
        .map((note, i) => ({ ...note, x: (i % perRow) * 84, y: Math.floor(i / perRow) * 84 })),
    );
  }
}
