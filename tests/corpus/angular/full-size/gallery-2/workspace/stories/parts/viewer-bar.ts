import { Component, computed, inject } from '@angular/core';
import { GalleryStore } from 'photo-wall';
import type { Exposure } from '../fixtures/prints';
import { ExposurePipe } from './exposure.pipe';

@Component({
  selector: 'docs-viewer-bar',
  imports: [ExposurePipe],
  template: `
    <span role="status">{{ counter() }}</span>
    @if (store.current(); as print) {
      <span class="caption">{{ print.description }} <small>{{ print.meta | exposure }}</small></span>
    }
    <ng-content />
    @for (arrow of arrows; track arrow.offset) {
      <button
        type="button"
        [attr.aria-label]="arrow.label"
        [attr.aria-disabled]="store.neighbour(arrow.offset) === null"
        (click)="store.advance(arrow.offset)"
      >
        {{ arrow.glyph }}
      </button>
    }
    <button type="button" aria-label="Close" (click)="store.dismiss()">×</button>
  `,
  styles: `
    :host {
      display: flex;
      gap: 12px;
      align-items: center;
      padding: 10px 16px;
    }
    .caption {
      flex: 1;
    }
    small,
    [aria-disabled='true'] {
      opacity: 0.5;
    }
  `,
})
export class ViewerBar {
  protected readonly store = inject<GalleryStore<Exposure>>(GalleryStore);
  protected readonly counter = computed(() => `${(this.store.position() ?? 0) + 1} of ${this.store.pictures().length}`);
  protected readonly arrows = [
    { offset: -1, label: 'Previous photo', glyph: '←' },
    { offset: 1, label: 'Next photo', glyph: '→' },
  ];
}
