import { Component, computed, viewChild } from '@angular/core';
import { ClAxis, ClPanZoom, ClTimeline } from 'chronoline';
import { spanCaption } from '../captions';
import { ALL_TIME, HISTORY } from '../town';

@Component({
  selector: 'sb-explore',
  imports: [ClAxis, ClPanZoom, ClTimeline],
  template: `
    <cl-timeline label="Town history" clPanZoom [entries]="entries" [bounds]="bounds">
      <cl-axis />
    </cl-timeline>
    <div class="controls">
      <button type="button" [disabled]="!view().canZoomIn()" (click)="view().zoom(2)">Zoom in</button>
      <button type="button" [disabled]="!view().canZoomOut()" (click)="view().zoom(0.5)">Zoom out</button>
      <button type="button" (click)="nudge(-1)">Earlier</button>
      <button type="button" (click)="nudge(1)">Later</button>
      <button type="button" (click)="view().reset()">Everything</button>
      <output>{{ caption() }}</output>
    </div>
  `,
})
export class ExploreStory {
  private readonly timeline = viewChild.required(ClTimeline);

  protected readonly entries = HISTORY;
  protected readonly bounds = ALL_TIME;
  protected readonly view = computed(() => this.timeline().viewport);
  protected readonly caption = computed(() => spanCaption(this.view().span()));

  protected nudge(direction: number): void {
    this.view().pan(direction * 300);
  }
}
