import type { Type } from '@angular/core';
import type { Meta, StoryObj } from '@storybook/angular';
import { DropHost } from './hosts/drop.host';
import { GalleryHost } from './hosts/gallery.host';
import { QueueHost } from './hosts/queue.host';
import { RestrictionsHost } from './hosts/restrictions.host';
import { TotalsHost } from './hosts/totals.host';
import { TrayHost } from './hosts/tray.host';
import { UnreliableHost } from './hosts/unreliable.host';

const meta: Meta = { title: 'Uploader', parameters: { layout: 'padded' } };
export default meta;

function hosted(host: Type<unknown>, template: string): StoryObj {
  return { render: () => ({ template, moduleMetadata: { imports: [host] } }) };
}

export const Restrictions = hosted(RestrictionsHost, '<sb-restrictions />');
export const DropZone = hosted(DropHost, '<sb-drop />');
export const Queue = hosted(QueueHost, '<sb-queue />');
export const Retry = hosted(UnreliableHost, '<sb-unreliable />');
export const Progress = hosted(TotalsHost, '<sb-totals />');
export const BackgroundTray = hosted(TrayHost, '<sb-tray />');
export const Gallery = hosted(GalleryHost, '<sb-gallery />');
