import { Component, computed } from '@angular/core';
import { type Meta, type StoryObj, moduleMetadata } from '@storybook/angular';
import { ProgressBarComponent, Uploader } from 'dropkit';
import { PretendServer } from './support/pretend-server';
import { holidayPhotos, troublemakers, unevenPair } from './support/samples';
import { UploadListComponent } from './support/upload-list.component';
import { bytes, timeLeft } from './support/wording';

@Component({
  selector: 'demo-queue',
  imports: [UploadListComponent],
  template: `
    <button (click)="uploader.add(samples())">Add samples</button>
    <button (click)="uploader.setPaused(!uploader.paused())">{{ uploader.paused() ? 'Resume' : 'Pause' }}</button>
    <button (click)="uploader.clearFinished()">Clear finished</button>
    <demo-upload-list [source]="uploader" />
  `,
})
class QueueDemo {
  readonly samples = holidayPhotos;
  readonly uploader = new Uploader(new PretendServer().transport, { concurrency: 2 });
}

@Component({
  selector: 'demo-retry',
  imports: [UploadListComponent],
  template: `
    <button (click)="uploader.add(samples())">Add samples</button>
    <demo-upload-list [source]="uploader" />
    <ol aria-label="Requests">
      @for (request of server.requests(); track $index) {
        <li>{{ request.name }} at {{ request.at }} ms</li>
      }
    </ol>
  `,
})
class RetryDemo {
  readonly samples = troublemakers;
  readonly server = new PretendServer(100_000, {
    'flaky.jpg': [503, 0],
    'doomed.jpg': [500, 500, 500],
    'locked.pdf': [403],
  });
  readonly uploader = new Uploader(this.server.transport, { retry: { attempts: 3, baseDelay: 1000 } });
}

@Component({
  selector: 'demo-progress',
  imports: [ProgressBarComponent, UploadListComponent],
  template: `
    <button (click)="uploader.add(samples())">Add samples</button>
    <dk-progress-bar label="Overall" [percent]="uploader.summary().percent" />
    <p role="status">{{ status() }}</p>
    <demo-upload-list [source]="uploader" />
  `,
})
class ProgressDemo {
  readonly samples = unevenPair;
  readonly uploader = new Uploader(new PretendServer().transport, { concurrency: 1 });

  readonly status = computed(() => {
    const { finished, files, sent, bytes: total, secondsLeft } = this.uploader.summary();
    const rate = this.uploader.rate();
    const parts = [`${finished} of ${files} files`, `${bytes(sent)} of ${bytes(total)}`];
    if (rate && secondsLeft !== null) parts.push(`${bytes(rate)}/s`, timeLeft(secondsLeft));
    return parts.join(' · ');
  });
}

export default {
  title: 'Uploader/Sending',
  decorators: [moduleMetadata({ imports: [QueueDemo, RetryDemo, ProgressDemo] })],
} satisfies Meta;

export const Queue: StoryObj = { render: () => ({ template: '<demo-queue />' }) };
export const Retry: StoryObj = { render: () => ({ template: '<demo-retry />' }) };
export const Progress: StoryObj = { render: () => ({ template: '<demo-progress />' }) };
