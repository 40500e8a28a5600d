import { ChangeDetectionStrategy, Component, input } from '@angular/core';

@Component({
  selector: 'dk-progress-bar',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: {
    role: 'progressbar',
    'aria-valuemin': '0',
    'aria-valuemax': '100',
    '[attr.aria-valuenow]': 'percent()',
    '[attr.aria-label]': 'label()',
  },
  template: `<span [style.width.%]="percent()"></span>`,
  styles: `
    :host {
      display: block;
      height: 6px;
      overflow: hidden;
      border-radius: 3px;
      background: var(--dk-track, #e3e6ea);
    }
    span {
      display: block;
      height: 100%;
      background: var(--dk-accent, #2b6cb0);
      transition: width 120ms linear;
    }
  `,
})
export class ProgressBarComponent {
  readonly percent = input.required<number>();
  readonly label = input('Upload progress');
}
