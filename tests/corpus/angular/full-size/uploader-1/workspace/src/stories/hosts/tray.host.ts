import { PercentPipe } from '@angular/common';
import { Component, computed, inject, signal } from '@angular/core';
import { FileListComponent, MeterComponent, PickerDirective, UploadQueue, UploadStats, provideHoist } from 'ng-hoist';
import { MOCK_BACKEND } from '../mock/mock-backend';

@Component({
  selector: 'sb-tray',
  imports: [FileListComponent, MeterComponent, PercentPipe, PickerDirective],
  providers: [provideHoist(), MOCK_BACKEND],
  styleUrl: './hosts.css',
  host: { '(window:beforeunload)': 'warn($event)' },
  template: `
    <p>Uploads carry on in the corner while you work.</p>
    <input type="file" multiple hoPicker aria-label="Attach" (hoFiles)="queue.enqueue($event)" />
    @if (stats.fileCount()) {
      <aside class="tray">
        <button [attr.aria-expanded]="expanded()" (click)="expanded.set(!expanded())">
          {{ heading() }} ({{ stats.fraction() | percent }})
        </button>
        <ho-meter name="All uploads" [fraction]="stats.fraction()" />
        @if (expanded()) {
          <ho-file-list />
        }
      </aside>
    }
  `,
})
export class TrayHost {
  readonly queue = inject(UploadQueue);
  readonly stats = inject(UploadStats);
  readonly expanded = signal(true);

  readonly heading = computed(() => {
    const seconds = this.stats.secondsRemaining();
    if (this.stats.completeCount() === this.stats.fileCount()) return 'All done';
    if (seconds === null) return 'Starting';
    return seconds < 45 ? 'Less than a minute' : `About ${Math.round(seconds / 60)} min`;
  });

  warn(event: BeforeUnloadEvent): void {
    if (this.queue.jobs().some((job) => job.open())) event.preventDefault();
  }
}
