import { Component, computed, signal } from '@angular/core';
import { ClAxis, ClPanZoom, ClTimeline } from 'chronoline';
import { ALL_TIME, MOMENTS, PERIODS } from '../town';

@Component({
  selector: 'sb-periods',
  imports: [ClAxis, ClPanZoom, ClTimeline],
  template: `
    <div class="controls">
      <label><input #events type="checkbox" (change)="withMoments.set(events.checked)" /> Include events</label>
      <label><input #compact type="checkbox" (change)="twoLanes.set(compact.checked)" /> Two lanes only</label>
    </div>
    <cl-timeline #line label="Periods" clPanZoom [entries]="entries()" [bounds]="bounds" [maxLanes]="lanes()">
      <cl-axis />
    </cl-timeline>
    <output class="quiet">Lanes in use: {{ line.layout().lanes }}</output>
  `,
})
export class PeriodsStory {
  protected readonly bounds = ALL_TIME;
  protected readonly withMoments = signal(false);
  protected readonly twoLanes = signal(false);
  protected readonly entries = computed(() => (this.withMoments() ? [...MOMENTS, ...PERIODS] : PERIODS));
  protected readonly lanes = computed(() => (this.twoLanes() ? 2 : Infinity));
}
