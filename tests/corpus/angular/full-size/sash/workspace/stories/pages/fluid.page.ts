import { Component, computed, signal } from '@angular/core';
import { SASH, type Sizes } from 'ng-sash';
import { Filler } from '../support/filler';

@Component({
  selector: 'page-fluid',
  imports: [SASH, Filler],
  template: `
    <div class="toolbar">
      <label>
        Container width
        <input #range type="range" min="380" max="1240" [value]="width()" (input)="width.set(range.valueAsNumber)" />
      </label>
      <span class="muted">{{ shares() }}</span>
    </div>
    <div class="frame" [style.width.px]="width()">
      <sash-group [(sizes)]="sizes">
        <sash-pane name="fixed" [size]="180" [min]="100">
          <demo-filler heading="Fixed" [size]="sizes()[0]" />
        </sash-pane>
        <sash-handle />
        <sash-pane name="double" [size]="480" [min]="160" [grow]="2">
          <demo-filler heading="Grows by two" [size]="sizes()[1]" />
        </sash-pane>
        <sash-handle />
        <sash-pane name="single" [size]="240" [min]="100" [max]="300" [grow]="1">
          <demo-filler heading="Grows by one" [size]="sizes()[2]" />
        </sash-pane>
      </sash-group>
    </div>
  `,
})
export class FluidPage {
  readonly width = signal(912);
  readonly sizes = signal<Sizes>([]);
  readonly shares = computed(() =>
    this.sizes()
      .map((size) => `${Math.round((100 * size) / this.width())}%`)
      .join(' / '),
  );
}
