import { Component, inject, input, output } from '@angular/core';
import { PW_LABELS } from './labels';

@Component({
  selector: 'pw-chip',
  template: `
    {{ label() }}
    <button type="button" [attr.aria-label]="labels.remove(label())" (click)="removed.emit()">×</button>
  `,
  styles: `
    :host { padding: 2px 4px 2px 10px; border-radius: 12px; background: var(--pw-tint, #e6eefb); }
    button { border: 0; background: none; cursor: pointer; }
  `,
})
export class PwChip {
  readonly label = input.required<string>();
  readonly removed = output();
  protected readonly labels = inject(PW_LABELS);
}
