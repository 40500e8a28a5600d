import { Component, inject } from '@angular/core';
import { DropTargetDirective, FileListComponent, UploadQueue, provideHoist } from 'ng-hoist';
import { MOCK_BACKEND } from '../mock/mock-backend';

@Component({
  selector: 'sb-drop',
  imports: [DropTargetDirective, FileListComponent],
  providers: [provideHoist(), MOCK_BACKEND],
  styleUrl: './hosts.css',
  template: `
    <label><input type="checkbox" (change)="off = !off" /> Disabled</label>
    <section class="target" aria-label="Drop zone" hoDropTarget #target="hoDropTarget" [hoDisabled]="off" (hoFiles)="queue.enqueue($event)">
      <h3>{{ target.hovering ? 'Let go to upload' : 'Drag files here' }}</h3>
      <p>Pasting works too.</p>
    </section>
    <ho-file-list />
  `,
})
export class DropHost {
  readonly queue = inject(UploadQueue);
  off = false;
}
