import { Component } from '@angular/core';
import { PwCombobox } from 'pickwise';
import { LANGUAGES } from '../data/options';

@Component({
  selector: 'demo-edges',
  imports: [PwCombobox],
  template: `
    <div class="stage">
      @for (spot of spots; track spot.label) {
        <pw-combobox [label]="spot.label" [options]="languages" [style]="spot.style" />
      }
    </div>
  `,
})
export class EdgesDemo {
  readonly languages = LANGUAGES;
  readonly spots = [
    { label: 'Top', style: 'top: 0; left: 0' },
    { label: 'Right', style: 'top: 0; right: 0; width: 110px' },
    { label: 'Middle', style: 'top: 40vh; left: 35%' },
    { label: 'Bottom', style: 'top: calc(100vh - 100px); left: 0' },
  ];
}
