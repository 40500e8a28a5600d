import type { Meta, StoryObj } from '@storybook/angular';
import { AlbumPage } from './pages/album.page';
import { DetailPage } from './pages/detail.page';
import { SlideshowPage } from './pages/slideshow.page';
import { TripsPage } from './pages/trips.page';
import { ViewerPage } from './pages/viewer.page';

export default { title: 'Gallery', parameters: { layout: 'padded' } } satisfies Meta;

function story(page: unknown, template: string): StoryObj {
  return { render: () => ({ template, moduleMetadata: { imports: [page] } }) };
}

export const JustifiedLayout = story(AlbumPage, '<demo-album />');
export const Lightbox = story(ViewerPage, '<demo-viewer />');
export const LoopingLightbox = story(ViewerPage, '<demo-viewer [loop]="true" />');
export const Swipe = story(ViewerPage, '<demo-viewer [strip]="false" />');
export const Zoom = story(DetailPage, '<demo-detail />');
export const Slideshow = story(SlideshowPage, '<demo-slideshow />');
export const ByTrip = story(TripsPage, '<demo-trips />');
