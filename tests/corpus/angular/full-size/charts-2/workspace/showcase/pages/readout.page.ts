import { Component } from '@angular/core';
import { PLOTLINE } from '@plotline/angular';
import { stations } from '../data';
import { units } from '../units';

@Component({
  selector: 'sc-readout',
  imports: [PLOTLINE],
  template: `
    <pl-plot description="Air temperature">
      <svg:g plAxis="left" [format]="units.celsius" />
      <svg:g plAxis="bottom" [format]="units.time" />
      @for (station of stations; track station.name) {
        <svg:g plLine [name]="station.name" [colour]="station.colour" [data]="station.samples" />
      }
      <pl-probe>
        <ng-template let-rows let-x="x">
          <strong>{{ units.time(x) }}</strong>
          @for (row of rows; track row.name) {
            <p [style.color]="row.colour">{{ row.name }}: {{ units.celsius(row.value) }}</p>
          }
        </ng-template>
      </pl-probe>
    </pl-plot>
  `,
})
export class ReadoutPage {
  readonly stations = stations;
  readonly units = units;
}
