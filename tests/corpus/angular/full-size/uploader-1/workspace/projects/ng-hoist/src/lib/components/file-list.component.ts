import { NgTemplateOutlet } from '@angular/common';
import { Component, TemplateRef, contentChild, inject } from '@angular/core';
import type { JobStatus } from '../job';
import { FileSizePipe } from '../pipes/file-size.pipe';
import { UploadQueue } from '../queue/upload-queue';
import { MeterComponent } from './meter.component';

/** The jobs of the nearest queue. A projected template replaces the status text. */
@Component({
  selector: 'ho-file-list',
  imports: [FileSizePipe, MeterComponent, NgTemplateOutlet],
  templateUrl: './file-list.component.html',
  styleUrl: './file-list.component.css',
})
export class FileListComponent {
  protected readonly queue = inject(UploadQueue);
  protected readonly custom = contentChild(TemplateRef);

  protected readonly labels: Record<JobStatus, string> = {
    pending: 'Queued',
    active: 'Uploading',
    complete: 'Uploaded',
    error: 'Failed',
    aborted: 'Cancelled',
  };
}
