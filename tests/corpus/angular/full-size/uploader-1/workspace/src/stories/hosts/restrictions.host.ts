import { Component, inject, signal } from '@angular/core';
import { FileListComponent, PickerDirective, type Rejection, UploadQueue, provideHoist } from 'ng-hoist';
import { MOCK_BACKEND } from '../mock/mock-backend';

const SLOTS = 4;
const signature = (file: File) => `${file.name}:${file.size}`;

@Component({
  selector: 'sb-restrictions',
  imports: [FileListComponent, PickerDirective],
  providers: [provideHoist({ accept: 'image/*, .pdf', maxSize: 500_000 }), MOCK_BACKEND],
  styleUrl: './hosts.css',
  template: `
    <label>
      Pictures or PDFs, four at most, up to 500 kB each
      <input type="file" multiple hoPicker (hoFiles)="onFiles($event)" />
    </label>
    @for (message of messages(); track $index) {
      <p role="alert">{{ message.name }} {{ message.problem }}</p>
    }
    <ho-file-list />
  `,
})
export class RestrictionsHost {
  private readonly queue = inject(UploadQueue);
  readonly messages = signal<Rejection[]>([]);

  onFiles(files: File[]): void {
    this.messages.set(files.flatMap((file) => this.offer(file)));
  }

  private offer(file: File): Rejection[] {
    const present = this.queue
      .jobs()
      .filter((job) => job.status() !== 'aborted')
      .map((job) => signature(job.file));
    if (present.includes(signature(file))) {
      return [{ name: file.name, problem: 'has already been added' }];
    }
    if (present.length >= SLOTS) {
      return [{ name: file.name, problem: 'is one file too many' }];
    }
    return this.queue.enqueue([file]);
  }
}
