import { Component } from '@angular/core';
import { ClAxis, ClPanZoom, ClTimeline } from 'chronoline';

@Component({
  selector: 'sb-scales',
  imports: [ClAxis, ClPanZoom, ClTimeline],
  template: `
    @for (scale of scales; track scale.name) {
      <h3>{{ scale.name }}</h3>
      <cl-timeline clPanZoom [label]="scale.name" [bounds]="scale.bounds">
        <cl-axis [spacing]="scale.spacing" />
      </cl-timeline>
    }
  `,
})
export class ScalesStory {
  protected readonly scales = [
    { name: 'Millennia', bounds: { from: -4000, to: 2000 }, spacing: 100 },
    { name: 'Turn of the era', bounds: { from: -250, to: 250 }, spacing: 72 },
    { name: 'A lifetime', bounds: { from: 1903, to: 1987 }, spacing: 72 },
    { name: 'Two winters', bounds: { from: 1946, to: 1948 }, spacing: 72 },
  ];
}
