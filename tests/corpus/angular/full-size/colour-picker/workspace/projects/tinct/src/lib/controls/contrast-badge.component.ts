import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { contrastRatio, gradeOf } from '../colour/contrast';
import type { Hsva } from '../colour/space';

@Component({
  selector: 'tn-contrast-badge',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { role: 'status', '[class.failing]': 'grade() === "Fail"' },
  template: `{{ shown() }}:1 <b>{{ grade() }}</b>`,
  styles: `
    :host {
      padding: 2px 10px;
      border-radius: 999px;
      background: #dff5e1;
    }
    :host(.failing) {
      background: #fde0e0;
    }
  `,
})
export class ContrastBadgeComponent {
  readonly text = input.required<Hsva>();
  readonly background = input.required<Hsva>();
  readonly large = input(false);

  private readonly ratio = computed(() => contrastRatio(this.text(), this.background()));
  protected readonly grade = computed(() => gradeOf(this.ratio(), this.large()));
  // Rounded down, so that 4.499 is not shown as a passing 4.50.
  protected readonly shown = computed(() => (Math.floor(this.ratio() * 100 + 1e-9) / 100).toFixed(2));
}
