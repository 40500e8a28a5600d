import { type Meta, type StoryObj, moduleMetadata } from '@storybook/angular';
import { AnnouncementDemo } from './demos/announcement.demo';
import { CatchUpDemo } from './demos/catch-up.demo';
import { ComposeDemo } from './demos/compose.demo';
import { HistoryDemo } from './demos/history.demo';
import { PatchyWifiDemo } from './demos/patchy-wifi.demo';
import { WhoIsHereDemo } from './demos/who-is-here.demo';

export default { title: 'Chat', parameters: { layout: 'centered' } } satisfies Meta;

export const Grouping: StoryObj = {
  decorators: [moduleMetadata({ imports: [HistoryDemo] })],
  render: () => ({ template: '<app-history />' }),
};

export const Unread: StoryObj = {
  decorators: [moduleMetadata({ imports: [CatchUpDemo] })],
  render: () => ({ template: '<app-catch-up />' }),
};

export const Reactions: StoryObj = {
  decorators: [moduleMetadata({ imports: [AnnouncementDemo] })],
  render: () => ({ template: '<app-announcement />' }),
};

export const Mentions: StoryObj = {
  decorators: [moduleMetadata({ imports: [ComposeDemo] })],
  render: () => ({ template: '<app-compose />' }),
};

export const Sending: StoryObj = {
  decorators: [moduleMetadata({ imports: [PatchyWifiDemo] })],
  render: () => ({ template: '<app-patchy-wifi />' }),
};

export const Presence: StoryObj = {
  decorators: [moduleMetadata({ imports: [WhoIsHereDemo] })],
  render: () => ({ template: '<app-who-is-here />' }),
};
