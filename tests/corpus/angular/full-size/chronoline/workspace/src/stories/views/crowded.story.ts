import { Component, signal } from '@angular/core';
import { ClAxis, ClPanZoom, ClTimeline, type Entry } from 'chronoline';
import { ALL_TIME, HISTORY } from '../town';
import { EntryCard } from './entry-card';

@Component({
  selector: 'sb-crowded',
  imports: [ClAxis, ClPanZoom, ClTimeline, EntryCard],
  template: `
    <div class="controls">
      <label>
        Merge within
        <input #slider type="range" min="0" max="120" [value]="reach()" (input)="reach.set(slider.valueAsNumber)" />
      </label>
      <span class="quiet">{{ reach() }} px</span>
      <button type="button" (click)="line.viewport.reset()">Everything</button>
    </div>
    <cl-timeline
      #line
      label="Events"
      clPanZoom
      [entries]="entries"
      [bounds]="bounds"
      [clusterWithin]="reach()"
      [(selected)]="selected"
    >
      <cl-axis />
    </cl-timeline>
    <sb-entry-card [entry]="selected()" />
  `,
})
export class CrowdedStory {
  protected readonly entries = HISTORY;
  protected readonly bounds = ALL_TIME;
  protected readonly reach = signal(24);
  protected readonly selected = signal<Entry | null>(null);
}
