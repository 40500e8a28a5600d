import { Component, inject } from '@angular/core';
import { FileListComponent, UploadQueue, provideHoist } from 'ng-hoist';
import { fixture } from '../mock/fixtures';
import { MOCK_BACKEND } from '../mock/mock-backend';

@Component({
  selector: 'sb-queue',
  imports: [FileListComponent],
  providers: [provideHoist({ parallel: 2 }), MOCK_BACKEND],
  styleUrl: './hosts.css',
  template: `
    <div class="toolbar">
      <button (click)="addSamples()">Add samples</button>
      <button (click)="queue.toggleHold()">{{ queue.held() ? 'Resume' : 'Pause' }}</button>
      <button (click)="queue.sweep()">Clear finished</button>
    </div>
    <ho-file-list />
  `,
})
export class QueueHost {
  readonly queue = inject(UploadQueue);

  addSamples(): void {
    this.queue.enqueue(fixture('album'));
  }
}
