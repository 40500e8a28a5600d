import { Component } from '@angular/core';
import type { Meta, StoryObj } from '@storybook/angular';
import { Magnifier } from 'photo-wall';
import { PRINTS } from './fixtures/prints';
import { Minimap } from './parts/minimap';

@Component({
  selector: 'docs-zoom',
  imports: [Magnifier, Minimap],
  template: `
    <div #lens="pwMagnifier" pwMagnifier data-testid="frame" [style.width.px]="box.width" [style.height.px]="box.height">
      <img draggable="false" [width]="box.width" [src]="print.url" [alt]="print.description" />
    </div>
    <p>
      <button type="button" [disabled]="lens.atMinimum()" (click)="lens.magnify(1 / step)">Zoom out</button>
      <output>{{ percent(lens.view().k) }}</output>
      <button type="button" [disabled]="lens.atMaximum()" (click)="lens.magnify(step)">Zoom in</button>
      <button type="button" (click)="lens.reset()">Fit</button>
    </p>
    <docs-minimap [url]="print.url" [view]="lens.view()" [box]="box" />
  `,
})
class ZoomDemo {
  protected readonly print = PRINTS[0];
  protected readonly box = { width: 600, height: 400 };
  protected readonly step = 1.5;

  protected percent(scale: number): string {
    return `${Math.round(scale * 100)}%`;
  }
}

export default { title: 'Gallery/Zoom', component: ZoomDemo } as Meta;

export const Default: StoryObj = {};
