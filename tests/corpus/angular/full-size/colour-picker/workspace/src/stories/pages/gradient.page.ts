import { Component, computed, signal } from '@angular/core';
import { DragSurfaceDirective, type Hsva, PickerComponent, formatColour } from 'tinct';
import { PAGE_STYLES, known } from '../common';

interface Stop {
  at: number;
  colour: Hsva;
}

@Component({
  selector: 'page-gradient',
  imports: [DragSurfaceDirective, PickerComponent],
  styles: [
    PAGE_STYLES,
    `
      .strip {
        position: relative;
        width: 240px;
        height: 36px;
        border-radius: 4px;
      }
      .strip span {
        position: absolute;
        inset-block: -4px;
        width: 4px;
        border: 1px solid white;
        background: #333;
      }
    `,
  ],
  template: `
    <div class="strip" tnDragSurface [style.background]="css()" (dragged)="edit({ at: $event.x })">
      <span [style.left.%]="current().at * 100"></span>
    </div>
    <fieldset>
      @for (stop of stops(); track $index) {
        <button [attr.aria-pressed]="$index === index()" (click)="index.set($index)">Stop {{ $index + 1 }}</button>
      }
      <button (click)="addStop()">+</button>
    </fieldset>
    <tn-picker opacity [colour]="current().colour" (colourChange)="edit({ colour: $event })" />
    <code>{{ css() }}</code>
  `,
})
export class GradientPage {
  readonly stops = signal<Stop[]>([
    { at: 0, colour: known('tomato') },
    { at: 1, colour: known('navy') },
  ]);
  readonly index = signal(0);
  readonly current = computed(() => this.stops()[this.index()]);

  readonly css = computed(() => {
    const ordered = this.stops().toSorted((a, b) => a.at - b.at);
    return `linear-gradient(90deg, ${ordered.map(({ at, colour }) => `${formatColour(colour)} ${Math.round(at * 100)}%`).join(', ')})`;
  });

  edit(change: Partial<Stop>): void {
    this.stops.update((stops) => stops.with(this.index(), { ...this.current(), ...change }));
  }

  addStop(): void {
    this.stops.update((stops) => [...stops, { ...this.current(), at: 0.5 }]);
    this.index.set(this.stops().length - 1);
  }
}
