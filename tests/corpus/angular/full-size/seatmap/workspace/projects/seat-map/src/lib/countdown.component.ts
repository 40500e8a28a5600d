import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { HoldTimer } from './hold-timer';

@Component({
  selector: 'sm-countdown',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `{{ text() }}`,
  host: { role: 'timer', '[class.urgent]': 'timer().urgent()' },
  styles: `
    :host {
      font-variant-numeric: tabular-nums;
    }
    :host(.urgent) {
      color: #b3261e;
      font-weight: 600;
    }
  `,
})
export class CountdownComponent {
  readonly timer = input.required<HoldTimer>();

  protected readonly text = computed(() => {
    const seconds = this.timer().remaining();
    return seconds === null ? '' : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  });
}
