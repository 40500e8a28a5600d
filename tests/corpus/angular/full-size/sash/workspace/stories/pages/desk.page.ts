import { Component, inject, signal, viewChild } from '@angular/core';
import { SASH, SashGroup, type Sizes } from 'ng-sash';
import { Filler } from '../support/filler';
import { Preferences } from '../support/preferences';

const PANES = 3;

@Component({
  selector: 'page-desk',
  imports: [SASH, Filler],
  templateUrl: './desk.page.html',
})
export class DeskPage {
  private readonly preferences = inject(Preferences);
  private readonly group = viewChild.required(SashGroup);

  readonly desks = ['Cataloguing', 'Enquiries'];
  readonly desk = signal(this.desks[0]);
  readonly sizes = signal<Sizes>(this.preferences.recall(this.desk(), PANES));

  changed(sizes: Sizes): void {
    this.sizes.set(sizes);
    this.preferences.note(this.desk(), sizes);
  }

  sitAt(desk: string): void {
    const widths = this.preferences.recall(desk, PANES);
    this.desk.set(desk);
    if (widths.length) this.sizes.set(widths);
    else this.group().reset();
  }

  startAfresh(): void {
    this.group().reset();
    this.preferences.note(this.desk(), undefined);
  }
}
