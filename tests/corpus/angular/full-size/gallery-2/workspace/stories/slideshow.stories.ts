import { Component, inject } from '@angular/core';
import type { Meta, StoryObj } from '@storybook/angular';
import { Autoplay, GalleryStore, HoldAutoplay, Overlay, Slide } from 'photo-wall';
import { PRINTS } from './fixtures/prints';
import { ViewerBar } from './parts/viewer-bar';

@Component({
  selector: 'docs-slideshow',
  imports: [HoldAutoplay, Overlay, Slide, ViewerBar],
  providers: [GalleryStore, Autoplay],
  template: `
    <button type="button" (click)="autoplay.start()">Watch the slideshow</button>
    <label><input #repeat type="checkbox" (change)="store.wraps.set(repeat.checked)" /> Repeat</label>
    <pw-overlay>
      <docs-viewer-bar>
        <button type="button" (click)="autoplay.toggle()">{{ autoplay.playing() ? 'Pause' : 'Start' }} slideshow</button>
      </docs-viewer-bar>
      <pw-slide pwHoldAutoplay data-testid="stage" />
    </pw-overlay>
  `,
})
class SlideshowDemo {
  protected readonly store = inject(GalleryStore);
  protected readonly autoplay = inject(Autoplay);

  constructor() {
    this.store.pictures.set(PRINTS.slice(4, 8));
    this.autoplay.delay.set(3000);
  }
}

export default { title: 'Gallery/Slideshow', component: SlideshowDemo } as Meta;

export const Default: StoryObj = {};
