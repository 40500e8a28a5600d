import { Component, Input, inject } from '@angular/core';
import type { Meta, StoryObj } from '@storybook/angular';
import { GalleryStore, Overlay, Slide, Swipeable, Wall } from 'photo-wall';
import { PRINTS } from './fixtures/prints';
import { ViewerBar } from './parts/viewer-bar';

@Component({
  selector: 'docs-lightbox',
  imports: [Overlay, Slide, Swipeable, ViewerBar, Wall],
  providers: [GalleryStore],
  template: `
    <p>{{ tip }}</p>
    <pw-wall [targetHeight]="110" />
    <pw-overlay>
      <docs-viewer-bar />
      <pw-slide pwSwipeable data-testid="stage" />
    </pw-overlay>
  `,
})
class LightboxDemo {
  private readonly store = inject(GalleryStore);

  @Input() tip = 'Pick a photo, then use the arrow keys.';

  @Input() set loop(value: boolean) {
    this.store.wraps.set(value);
  }

  constructor() {
    this.store.pictures.set(PRINTS.slice(0, 6));
  }
}

export default { title: 'Gallery/Lightbox', component: LightboxDemo } as Meta<LightboxDemo>;

export const Default: StoryObj<LightboxDemo> = { args: { loop: false } };
export const Looping: StoryObj<LightboxDemo> = { args: { loop: true } };
export const Swipe: StoryObj<LightboxDemo> = { args: { tip: 'Drag sideways to browse, or down to close.' } };
