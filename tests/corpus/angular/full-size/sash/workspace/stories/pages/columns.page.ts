import { Component, signal, viewChild } from '@angular/core';
import { SASH, SashGroup, type Sizes } from 'ng-sash';
import { Filler } from '../support/filler';

const GUIDES = [1 / 4, 1 / 3, 1 / 2, 2 / 3, 3 / 4];
const PULL = 14;

@Component({
  selector: 'page-columns',
  imports: [SASH, Filler],
  template: `
    <div class="toolbar">
      <label><input #box type="checkbox" (change)="guides.set(box.checked)" /> Snap to guides</label>
      <button type="button" (click)="group().reset()">Reset</button>
    </div>
    <div class="frame">
      <sash-group [(sizes)]="sizes" (dragEnd)="landed($event)">
        <sash-pane name="series" [size]="200" [min]="120" [max]="480">
          <demo-filler heading="Series" [size]="sizes()[0]">Between 120 and 480.</demo-filler>
        </sash-pane>
        <sash-handle label="Series" />
        <sash-pane name="items" [size]="400" [min]="150" [grow]="1">
          <demo-filler heading="Items" [size]="sizes()[1]">At least 150.</demo-filler>
        </sash-pane>
        <sash-handle label="Notes" />
        <sash-pane name="notes" [size]="300" [min]="100">
          <demo-filler heading="Notes" [size]="sizes()[2]">At least 100.</demo-filler>
        </sash-pane>
      </sash-group>
    </div>
  `,
})
export class ColumnsPage {
  readonly group = viewChild.required(SashGroup);
  readonly sizes = signal<Sizes>([]);
  readonly guides = signal(false);

  landed(handle: number): void {
    if (!this.guides()) return;
    let total = 0;
    const edges = this.sizes().map((size) => (total += size));
    const [nearest] = GUIDES.map((share) => Math.round(share * total) - edges[handle]).sort(
      (a, b) => Math.abs(a) - Math.abs(b),
    );
    if (Math.abs(nearest) <= PULL) this.group().move(handle, nearest);
  }
}
