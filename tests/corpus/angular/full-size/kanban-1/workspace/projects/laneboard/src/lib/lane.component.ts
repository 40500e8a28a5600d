import { Component, input, model } from '@angular/core';

@Component({
  selector: 'lb-lane',
  host: { role: 'group', '[attr.aria-label]': 'label()' },
  template: `
    <button type="button" [attr.aria-expanded]="!collapsed()" (click)="collapsed.set(!collapsed())">
      {{ label() }} ({{ count() }})
    </button>
    <div class="lb-cells" [hidden]="collapsed()"><ng-content /></div>
  `,
  styles: `
    :host { display: block; border-top: 1px solid #ccd; padding-block: 0.5rem; }
    button { border: 0; background: none; font: inherit; font-weight: 600; }
    .lb-cells:not([hidden]) { display: flex; gap: 0.75rem; }
  `,
})
export class LbLane {
  readonly label = input.required<string>();
  readonly count = input(0);
  readonly collapsed = model(false);
}
