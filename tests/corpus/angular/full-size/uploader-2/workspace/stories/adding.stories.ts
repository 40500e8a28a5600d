import { Component, signal } from '@angular/core';
import { type Meta, type StoryObj, moduleMetadata } from '@storybook/angular';
import { DropZoneDirective, FileButtonComponent, Uploader } from 'dropkit';
import { PretendServer } from './support/pretend-server';
import { UploadListComponent } from './support/upload-list.component';
import { bytes } from './support/wording';

@Component({
  selector: 'demo-restricted',
  imports: [FileButtonComponent, UploadListComponent],
  template: `
    <p>Up to {{ rules.maxFiles }} pictures or PDFs, of {{ limit }} each at most.</p>
    <dk-file-button (chosen)="uploader.add($event)" />
    <demo-upload-list [source]="uploader" />
  `,
})
class RestrictedDemo {
  readonly rules = { accept: ['image/*', '.pdf'], maxBytes: 500_000, maxFiles: 4 };
  readonly limit = bytes(this.rules.maxBytes);
  readonly uploader = new Uploader(new PretendServer().transport, this.rules);
}

@Component({
  selector: 'demo-dropping',
  imports: [DropZoneDirective, UploadListComponent],
  template: `
    <label><input type="checkbox" (change)="locked.set(!locked())" /> Disabled</label>
    <section dkDropZone #zone="dkDropZone" aria-label="Drop zone" [disabled]="locked()" (filesDropped)="uploader.add($event)">
      <strong>{{ zone.over() ? 'Let go to upload' : 'Drag files here' }}</strong>
      <span>or paste them</span>
    </section>
    <demo-upload-list [source]="uploader" />
  `,
  styles: `
    section {
      display: grid;
      place-content: center;
      max-width: 28rem;
      height: 9rem;
      border: 2px dashed #a0aec0;
      text-align: center;
    }
    .dk-over {
      border-color: #2b6cb0;
      background: #ebf8ff;
    }
    [aria-disabled='true'] {
      opacity: 0.5;
    }
  `,
})
class DroppingDemo {
  readonly locked = signal(false);
  readonly uploader = new Uploader(new PretendServer().transport);
}

export default {
  title: 'Uploader/Adding',
  decorators: [moduleMetadata({ imports: [RestrictedDemo, DroppingDemo] })],
} satisfies Meta;

export const Restrictions: StoryObj = { render: () => ({ template: '<demo-restricted />' }) };
export const DropZone: StoryObj = { render: () => ({ template: '<demo-dropping />' }) };
