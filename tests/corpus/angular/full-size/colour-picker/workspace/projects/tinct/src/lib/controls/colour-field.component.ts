import { ChangeDetectionStrategy, Component, computed, input, linkedSignal, model } from '@angular/core';
import { type Notation, formatColour, parseColour } from '../colour/notation';
import type { Hsva } from '../colour/space';

@Component({
  selector: 'tn-colour-field',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    <input
      #field
      spellcheck="false"
      [attr.aria-label]="label()"
      [attr.aria-invalid]="invalid()"
      [value]="text()"
      (change)="commit(field)"
      (keydown.escape)="revert(field)"
    />
  `,
  styles: `
    input {
      font-family: ui-monospace, monospace;
    }
    [aria-invalid='true'] {
      outline: 2px solid crimson;
    }
  `,
})
export class ColourFieldComponent {
  readonly colour = model.required<Hsva>();
  readonly notation = input<Notation>('hex');
  readonly label = input('Colour');

  protected readonly text = computed(() => formatColour(this.colour(), this.notation()));
  protected readonly invalid = linkedSignal({ source: this.text, computation: () => false });

  protected commit(field: HTMLInputElement): void {
    const parsed = parseColour(field.value);
    if (!parsed) return this.invalid.set(true);
    this.colour.set(parsed);
    this.revert(field);
  }

  protected revert(field: HTMLInputElement): void {
    field.value = this.text();
    this.invalid.set(false);
  }
}
