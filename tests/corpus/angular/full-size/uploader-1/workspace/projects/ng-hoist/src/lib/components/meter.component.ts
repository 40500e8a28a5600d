import { Component, input } from '@angular/core';

@Component({
  selector: 'ho-meter',
  template: `<progress max="100" [value]="fraction() * 100" [attr.aria-label]="name()"></progress>`,
  styles: `
    progress {
      width: 100%;
      accent-color: var(--ho-colour, teal);
    }
  `,
})
export class MeterComponent {
  readonly fraction = input(0);
  readonly name = input('');
}
