import { Component, input } from '@angular/core';
import { UploadRowComponent, type Uploader } from 'dropkit';
import { bytes, refusalText, stateText } from './wording';

@Component({
  selector: 'demo-upload-list',
  imports: [UploadRowComponent],
  template: `
    @for (refusal of source().refused(); track $index) {
      <p role="alert">{{ refusalText(refusal) }}</p>
    }
    <div role="list" aria-label="Uploads">
      @for (upload of source().uploads(); track upload.id) {
        <dk-upload-row [upload]="upload" (cancelled)="source().cancel(upload.id)" (retried)="source().retry(upload.id)">
          <small>{{ bytes(upload.file.size) }} · {{ stateText(upload) }}</small>
        </dk-upload-row>
      } @empty {
        <p class="hint">No files yet.</p>
      }
    </div>
  `,
  styles: `
    :host {
      display: block;
      max-width: 28rem;
    }
    [role='alert'] {
      margin: 4px 0;
      padding: 6px 10px;
      border-left: 3px solid #c53030;
      background: #fff5f5;
    }
    .hint {
      color: #718096;
    }
  `,
})
export class UploadListComponent {
  readonly source = input.required<Uploader>();

  protected readonly bytes = bytes;
  protected readonly refusalText = refusalText;
  protected readonly stateText = stateText;
}
