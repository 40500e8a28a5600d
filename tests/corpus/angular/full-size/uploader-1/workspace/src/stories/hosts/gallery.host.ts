import { Component, computed, inject, signal } from '@angular/core';
import { DropTargetDirective, ThumbnailComponent, type UploadJob, UploadQueue, provideHoist } from 'ng-hoist';
import { MOCK_BACKEND } from '../mock/mock-backend';

@Component({
  selector: 'sb-gallery',
  imports: [DropTargetDirective, ThumbnailComponent],
  providers: [provideHoist({ accept: 'image/*' }), MOCK_BACKEND],
  styleUrl: './hosts.css',
  styles: `
    .tiles {
      display: grid;
      grid-template-columns: repeat(3, 1fr);
      gap: 8px;
    }
    figure {
      margin: 0;
    }
    .cover ho-thumbnail {
      outline: 3px solid teal;
    }
  `,
  template: `
    <div class="target" hoDropTarget (hoFiles)="queue.enqueue($event)">Drop photos of the room here</div>
    <div class="tiles">
      @for (job of queue.jobs(); track job) {
        <figure [class.cover]="job === cover()">
          <ho-thumbnail [file]="job.file" [style.opacity]="0.3 + 0.7 * job.fraction()" />
          <figcaption>
            <button [disabled]="job.open()" (click)="chosen.set(job)">Cover</button>
            <button (click)="queue.remove(job)">Remove</button>
          </figcaption>
        </figure>
      }
    </div>
  `,
})
export class GalleryHost {
  readonly queue = inject(UploadQueue);
  readonly chosen = signal<UploadJob | null>(null);
  readonly cover = computed(() => this.queue.jobs().find((job) => job === this.chosen()) ?? this.queue.jobs()[0]);
}
