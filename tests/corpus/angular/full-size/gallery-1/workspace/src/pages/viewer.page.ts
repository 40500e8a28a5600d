import { Component, input, signal } from '@angular/core';
import { LightboxComponent } from 'ngx-lightwell';
import { PHOTOS } from '../data/photos';

@Component({
  selector: 'demo-viewer',
  imports: [LightboxComponent],
  template: `
    <ul>
      @for (photo of photos; track photo.id) {
        <li>
          <button type="button" (click)="box.open($index)"><img [src]="photo.src" [alt]="photo.alt" /></button>
        </li>
      }
    </ul>
    <p data-testid="last-seen">{{ lastSeen() }}</p>
    <lw-lightbox #box [photos]="photos" [loop]="loop()" [filmstrip]="strip()" (closed)="remember($event)" />
  `,
  styles: `
    ul { display: flex; flex-wrap: wrap; gap: 8px; padding: 0; list-style: none; }
    img { width: 96px; height: 96px; object-fit: cover; }
  `,
})
export class ViewerPage {
  readonly loop = input(false);
  readonly strip = input(true);

  protected readonly photos = PHOTOS.slice(0, 6);
  protected readonly lastSeen = signal('');

  protected remember(index: number): void {
    this.lastSeen.set(`You stopped at “${this.photos[index].alt}”.`);
  }
}
