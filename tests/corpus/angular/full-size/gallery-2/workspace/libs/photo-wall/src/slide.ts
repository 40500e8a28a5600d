import { Component, effect, inject } from '@angular/core';
import { GalleryStore } from './gallery-store';

/** The current picture. Its neighbours are fetched ahead of time. */
@Component({
  selector: 'pw-slide',
  template: `
    @if (store.current(); as picture) {
      <img draggable="false" [src]="picture.url" [alt]="picture.description" />
    }
  `,
  styles: `
    :host {
      display: block;
      flex: 1;
      min-height: 0;
    }
    img {
      width: 100%;
      height: 100%;
      object-fit: contain;
    }
  `,
})
export class Slide {
  protected readonly store = inject(GalleryStore);

  constructor() {
    effect(() => {
      for (const position of [this.store.neighbour(1), this.store.neighbour(-1)]) {
        if (position !== null) new Image().src = this.store.pictures()[position].url;
      }
    });
  }
}
