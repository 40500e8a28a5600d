import { Component, type OnDestroy, signal } from '@angular/core';
import type { Meta, StoryObj } from '@storybook/angular';
import { DropZoneDirective, FileButtonComponent, Uploader } from 'dropkit';
import { PretendServer } from './support/pretend-server';
import { UploadListComponent } from './support/upload-list.component';

const SIDE = 256;

async function squareCrop(file: File): Promise<File> {
  const picture = await createImageBitmap(file);
  const side = Math.min(picture.width, picture.height);
  const canvas = new OffscreenCanvas(SIDE, SIDE);
  const left = (picture.width - side) / 2;
  const top = (picture.height - side) / 2;
  canvas.getContext('2d')!.drawImage(picture, left, top, side, side, 0, 0, SIDE, SIDE);
  const blob = await canvas.convertToBlob({ type: 'image/png' });
  return new File([blob], file.name.replace(/\.\w+$/, '.png'), { type: blob.type });
}

@Component({
  selector: 'demo-avatar',
  imports: [DropZoneDirective, FileButtonComponent, UploadListComponent],
  template: `
    <div dkDropZone class="disc" (filesDropped)="use($event)">
      @if (preview(); as source) {
        <img [src]="source" alt="Your picture" />
      }
    </div>
    <dk-file-button [multiple]="false" (chosen)="use($event)">Change picture</dk-file-button>
    @if (unreadable()) {
      <p role="alert">That does not look like a picture.</p>
    }
    <demo-upload-list [source]="uploader" />
  `,
  styles: `
    .disc {
      width: 8rem;
      height: 8rem;
      margin-bottom: 1rem;
      overflow: hidden;
      border-radius: 50%;
      background: #edf2f7;
    }
    img {
      width: 100%;
    }
  `,
})
class AvatarDemo implements OnDestroy {
  readonly uploader = new Uploader(new PretendServer(40_000).transport);
  readonly preview = signal('');
  readonly unreadable = signal(false);

  async use([file]: File[]): Promise<void> {
    const cropped = await squareCrop(file).catch(() => null);
    this.unreadable.set(!cropped);
    if (!cropped) return;
    URL.revokeObjectURL(this.preview());
    this.preview.set(URL.createObjectURL(cropped));
    this.uploader.clearFinished();
    this.uploader.add([cropped]);
  }

  ngOnDestroy(): void {
    URL.revokeObjectURL(this.preview());
  }
}

export default { title: 'Patterns/Avatar', component: AvatarDemo } satisfies Meta;

export const Avatar: StoryObj = {};
