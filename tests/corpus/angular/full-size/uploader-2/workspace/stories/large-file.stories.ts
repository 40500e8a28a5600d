import { Component, computed } from '@angular/core';
import type { Meta, StoryObj } from '@storybook/angular';
import { Uploader, chunked } from 'dropkit';
import { PretendServer } from './support/pretend-server';
import { sampleFile } from './support/samples';
import { UploadListComponent } from './support/upload-list.component';

const PART_KB = 250;
const PARTS = 12;

@Component({
  selector: 'demo-large-file',
  imports: [UploadListComponent],
  template: `
    <p>The connection drops during parts 4 and 9. Only those parts are sent again.</p>
    <button [disabled]="uploader.uploads().length > 0" (click)="begin()">Upload the backup</button>
    <demo-upload-list [source]="uploader" />
    <ol>
      @for (tries of triesByPart(); track $index) {
        <li [class.once]="tries === 1" [class.again]="tries > 1">{{ $index + 1 }}</li>
      }
    </ol>
  `,
  styles: `
    ol {
      display: flex;
      gap: 3px;
      padding: 0;
      list-style: none;
    }
    li {
      width: 2rem;
      background: #edf2f7;
      line-height: 2rem;
      text-align: center;
    }
    .once {
      background: #bee3f8;
    }
    .again {
      background: #feebc8;
    }
  `,
})
class LargeFileDemo {
  private readonly server = new PretendServer(500_000, { 'backup.zip.part4': [0], 'backup.zip.part9': [0] });

  readonly uploader = new Uploader(chunked(this.server.transport, PART_KB * 1000), {
    retry: { attempts: 5, baseDelay: 500, maxDelay: 2000 },
  });

  readonly triesByPart = computed(() =>
    Array.from({ length: PARTS }, (_, index) => this.server.requests().filter(({ name }) => name.endsWith(`.part${index + 1}`)).length),
  );

  begin(): void {
    this.uploader.add([sampleFile('backup.zip', PART_KB * PARTS)]);
  }
}

export default { title: 'Patterns/Large file', component: LargeFileDemo } satisfies Meta;

export const LargeFile: StoryObj = {};
