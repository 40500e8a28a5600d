import { Component, computed, inject } from '@angular/core';
import { FileListComponent, FileSizePipe, MeterComponent, UploadQueue, provideHoist } from 'ng-hoist';
import { fixture } from '../mock/fixtures';
import { MOCK_BACKEND } from '../mock/mock-backend';

@Component({
  selector: 'sb-totals',
  imports: [FileListComponent, FileSizePipe, MeterComponent],
  providers: [provideHoist({ parallel: 1 }), MOCK_BACKEND],
  styleUrl: './hosts.css',
  template: `
    @let view = banner();
    <button (click)="addSamples()">Add samples</button>
    <ho-meter name="Overall" [fraction]="view.share" />
    <p role="status">
      {{ view.landed }} of {{ view.count }} files · {{ view.moved | hoFileSize }} of {{ view.weight | hoFileSize }}
      @if (view.wait) {
        · {{ view.pace | hoFileSize }}/s · {{ view.wait }} s left
      }
    </p>
    <ho-file-list />
  `,
})
export class TotalsHost {
  private readonly queue = inject(UploadQueue);
  private clickedAt = 0;
  private carried = 0;

  readonly banner = computed(() => {
    let count = 0;
    let landed = 0;
    let weight = 0;
    let moved = 0;
    for (const job of this.queue.jobs()) {
      if (job.status() === 'aborted' || job.status() === 'error') continue;
      count++;
      if (job.status() === 'complete') landed++;
      weight += job.file.size;
      moved += job.loaded();
    }
    const elapsed = (Date.now() - this.clickedAt) / 1000;
    const pace = elapsed > 0 ? Math.max(0, moved - this.carried) / elapsed : 0;
    const wait = pace ? Math.ceil((weight - moved) / pace) : 0;
    return { count, landed, weight, moved, pace, wait, share: weight && moved / weight };
  });

  addSamples(): void {
    this.carried = this.banner().moved;
    this.clickedAt = Date.now();
    this.queue.enqueue(fixture('lopsided'));
  }
}
