import { Component } from '@angular/core';
import { PLOTLINE, Visibility } from '@plotline/angular';
import { stations } from '../data';
import { units } from '../units';

@Component({
  selector: 'sc-stations',
  imports: [PLOTLINE],
  template: `
    <pl-plot description="Air temperature">
      <svg:g plAxis="left" [format]="units.celsius" />
      <svg:g plAxis="bottom" [format]="units.time" />
      @for (station of visibility.shown(); track station.name) {
        <svg:g plLine [name]="station.name" [colour]="station.colour" [data]="station.samples" />
      }
    </pl-plot>
    <br />
    <pl-key [of]="visibility" (picked)="onPick($event.name, $event.event.altKey)" />
  `,
})
export class StationsPage {
  readonly units = units;
  readonly visibility = new Visibility(stations);

  onPick(name: string, alt: boolean): void {
    const shown = this.visibility.shown();
    const onlyOne = shown.length === 1 && shown[0].name === name;
    if (alt) {
      for (const station of stations) {
        this.visibility.set(station.name, onlyOne || station.name === name);
      }
    } else if (!onlyOne) {
      this.visibility.flip(name);
    }
  }
}
