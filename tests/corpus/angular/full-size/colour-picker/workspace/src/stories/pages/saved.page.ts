import { Component, computed, inject, signal } from '@angular/core';
import { PickerComponent, SwatchesComponent, formatColour } from 'tinct';
import { BRAND, PAGE_STYLES, PRESETS, known } from '../common';
import { Shelf } from './shelf';

@Component({
  selector: 'page-saved',
  imports: [PickerComponent, SwatchesComponent],
  providers: [Shelf],
  styles: PAGE_STYLES,
  template: `
    <tn-picker [(colour)]="colour">
      <tn-swatches label="Presets" [colours]="presets" (picked)="choose($event)" />
    </tn-picker>
    <fieldset>
      <button (click)="shelf.put(hex())">Apply</button>
      <button [attr.aria-pressed]="pinned()" (click)="shelf.put(hex(), !pinned())">Pin</button>
      <button (click)="shelf.tidy()">Clear recent</button>
    </fieldset>
    <tn-swatches label="Recent colours" [colours]="shelf.colours()" (picked)="choose($event)" />
  `,
})
export class SavedPage {
  readonly shelf = inject(Shelf);
  readonly presets = PRESETS;
  readonly colour = signal(known(BRAND));
  readonly hex = computed(() => formatColour(this.colour()));
  readonly pinned = computed(() => this.shelf.isPinned(this.hex()));

  choose(css: string): void {
    this.colour.set(known(css));
  }
}
