import { Component } from '@angular/core';
import { PLOTLINE } from '@plotline/angular';
import { drift, pressure, reference, stations } from '../data';
import { units } from '../units';

@Component({
  selector: 'sc-instruments',
  imports: [PLOTLINE],
  template: `
    <select #list aria-label="Data" (change)="instrument = instruments[list.selectedIndex]">
      @for (option of instruments; track option.title) {
        <option>{{ option.title }}</option>
      }
    </select>
    <label><input type="checkbox" (change)="zero = !zero" /> Start at zero</label>
    <label><input type="checkbox" (change)="narrow = !narrow" /> Narrow</label>
    <br />
    <pl-plot [description]="instrument.title" [includeZero]="zero" [width]="narrow ? 320 : 640">
      <svg:g plAxis="left" [format]="instrument.format" />
      <svg:g plAxis="bottom" [format]="time" />
      @for (line of instrument.channels; track line.name) {
        <svg:g plLine [name]="line.name" [colour]="line.colour" [data]="line.samples" />
      }
    </pl-plot>
  `,
})
export class InstrumentsPage {
  readonly time = units.time;
  readonly instruments = [
    { title: 'Temperature', channels: stations, format: units.celsius },
    { title: 'Pressure', channels: [pressure], format: units.hectopascals },
    { title: 'Drift', channels: [drift], format: units.volts },
    { title: 'Flat', channels: [reference], format: units.volts },
  ];
  instrument = this.instruments[0];
  zero = false;
  narrow = false;
}
