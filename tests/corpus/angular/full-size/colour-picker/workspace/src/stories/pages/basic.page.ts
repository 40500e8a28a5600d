import { Component, computed, signal } from '@angular/core';
import { type Notation, PickerComponent, formatColour } from 'tinct';
import { BRAND, PAGE_STYLES, known } from '../common';

@Component({
  selector: 'page-basic',
  imports: [PickerComponent],
  styles: [PAGE_STYLES, `output { width: 240px; height: 40px; border-radius: 6px; }`],
  template: `
    <fieldset aria-label="Notation">
      @for (option of notations; track option) {
        <label>
          <input type="radio" name="notation" [checked]="option === notation()" (change)="notation.set(option)" />
          {{ option.toUpperCase() }}
        </label>
      }
    </fieldset>
    <tn-picker opacity [(colour)]="colour" [notation]="notation()" />
    <output aria-label="Preview" [style.background]="css()"></output>
  `,
})
export class BasicPage {
  readonly notations: Notation[] = ['hex', 'rgb', 'hsl'];
  readonly notation = signal<Notation>('hex');
  readonly colour = signal(known(BRAND));
  readonly css = computed(() => formatColour(this.colour(), 'rgb'));
}
