import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';

/** A row of buttons, one for each CSS colour. */
@Component({
  selector: 'tn-swatches',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { role: 'group', '[attr.aria-label]': 'label()' },
  template: `
    @for (colour of colours(); track $index) {
      <button type="button" [attr.aria-label]="colour" [style.background]="colour" (click)="picked.emit(colour)"></button>
    }
  `,
  styles: `
    :host {
      display: flex;
      flex-wrap: wrap;
      gap: 6px;
    }
    button {
      width: var(--tn-swatch, 24px);
      aspect-ratio: 1;
      border: 1px solid #0002;
      border-radius: 4px;
    }
  `,
})
export class SwatchesComponent {
  readonly colours = input.required<readonly string[]>();
  readonly label = input('Swatches');
  readonly picked = output<string>();
}
