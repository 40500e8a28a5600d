import { Component, computed, effect, input, signal } from '@angular/core';

/** A preview of a picture, or the extension of any other file. */
@Component({
  selector: 'ho-thumbnail',
  template: `
    @if (url(); as source) {
      <img [src]="source" [alt]="file().name" (error)="url.set(null)" />
    } @else {
      <abbr [title]="file().name">{{ extension() }}</abbr>
    }
  `,
  styles: `
    :host {
      display: grid;
      place-items: center;
      aspect-ratio: 1;
      overflow: hidden;
      background: whitesmoke;
    }
    img {
      width: 100%;
      height: 100%;
      object-fit: cover;
    }
  `,
})
export class ThumbnailComponent {
  readonly file = input.required<File>();

  protected readonly url = signal<string | null>(null);
  protected readonly extension = computed(() => /\.(\w+)$/.exec(this.file().name)?.[1].toUpperCase() ?? 'FILE');

  constructor() {
    effect((onCleanup) => {
      const url = this.file().type.startsWith('image/') ? URL.createObjectURL(this.file()) : null;
      this.url.set(url);
      onCleanup(() => url && URL.revokeObjectURL(url));
    });
  }
}
