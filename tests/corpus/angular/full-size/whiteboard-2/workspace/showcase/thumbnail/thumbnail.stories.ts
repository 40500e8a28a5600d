import { Component, computed, input } from '@angular/core';
import { type Shape, boxAround } from '@ngx-canvas/core';
import type { Meta, StoryObj } from '@storybook/angular';
import { SAMPLE } from '../sample-board';

@Component({
  selector: 'app-thumbnail',
  template: `
    <figure>
      <svg width="200" height="130" [attr.viewBox]="viewBox()">
        @for (shape of shapes(); track shape.id) {
          <svg:rect [attr.x]="shape.x" [attr.y]="shape.y" [attr.width]="shape.w" [attr.height]="shape.h" [attr.fill]="shape.fill" />
        }
      </svg>
      <figcaption>{{ caption() }}</figcaption>
    </figure>
  `,
})
class ThumbnailComponent {
  readonly shapes = input.required<Shape[]>();

  protected readonly viewBox = computed(() => {
    const { left, top, right, bottom } = boxAround(this.shapes());
    return [left - 10, top - 10, right - left + 20, bottom - top + 20].join(' ');
  });

  protected readonly caption = computed(() => {
    const [first, ...rest] = this.shapes().toSorted((a, b) => a.y - b.y || a.x - b.x);
    return rest.length ? `${first.label} and ${rest.length} more` : first.label;
  });
}

export default { title: 'Extras/Thumbnail', component: ThumbnailComponent } satisfies Meta;

export const Sample: StoryObj = { args: { shapes: SAMPLE } };
