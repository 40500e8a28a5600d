import { Component, inject, signal } from '@angular/core';
import type { Meta, StoryObj } from '@storybook/angular';
import { GalleryStore, Overlay, Slide, Wall } from 'photo-wall';
import { PRINTS } from './fixtures/prints';
import { ViewerBar } from './parts/viewer-bar';

@Component({
  selector: 'docs-layout',
  imports: [Overlay, Slide, ViewerBar, Wall],
  providers: [GalleryStore],
  template: `
    @for (slider of sliders; track slider.label) {
      <label>
        {{ slider.label }}
        <input
          #control
          type="range"
          [min]="slider.min"
          [max]="slider.max"
          [value]="slider.value()"
          (input)="slider.value.set(control.valueAsNumber)"
        />
      </label>
    }
    <pw-wall [targetHeight]="height()" [spacing]="gap()" />
    <pw-overlay><docs-viewer-bar /><pw-slide /></pw-overlay>
  `,
})
class LayoutDemo {
  protected readonly height = signal(180);
  protected readonly gap = signal(8);
  protected readonly sliders = [
    { label: 'Row height', min: 100, max: 320, value: this.height },
    { label: 'Gap', min: 0, max: 24, value: this.gap },
  ];

  constructor() {
    inject(GalleryStore).pictures.set(PRINTS);
  }
}

export default { title: 'Gallery/Justified layout', component: LayoutDemo } as Meta;

export const Default: StoryObj = {};
