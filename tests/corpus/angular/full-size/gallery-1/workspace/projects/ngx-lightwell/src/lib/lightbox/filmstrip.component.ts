import { Component, type ElementRef, effect, input, model, viewChildren } from '@angular/core';
import type { Photo } from '../models';

@Component({
  selector: 'lw-filmstrip',
  template: `
    @for (photo of photos(); track photo.id) {
      <button #frame type="button" [attr.aria-current]="$index === active()" (click)="active.set($index)">
        <img height="48" [src]="photo.thumb ?? photo.src" [alt]="photo.alt" />
      </button>
    }
  `,
  styles: `
    :host { display: flex; gap: 4px; padding: 8px; overflow-x: auto; }
    button { padding: 0; border: 2px solid transparent; background: none; line-height: 0; }
    [aria-current='true'] { border-color: white; }
  `,
})
export class FilmstripComponent {
  readonly photos = input.required<readonly Photo[]>();
  readonly active = model(0);
  private readonly frames = viewChildren<ElementRef<HTMLElement>>('frame');

  constructor() {
    effect(() => this.frames()[this.active()]?.nativeElement.scrollIntoView({ inline: 'center', block: 'nearest' }));
  }
}
