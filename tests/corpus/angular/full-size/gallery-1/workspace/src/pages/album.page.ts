import { Component, computed, inject, signal } from '@angular/core';
import { GridComponent, LightboxComponent, type Tile, WidthDirective } from 'ngx-lightwell';
import { PHOTOS } from '../data/photos';
import { photoCount } from '../data/wording';

@Component({
  selector: 'demo-album',
  imports: [GridComponent, LightboxComponent],
  hostDirectives: [WidthDirective],
  host: { style: 'display: block' },
  template: `
    <p>
      <label>
        Row height
        <input #tall type="range" min="100" max="320" step="20" [value]="size()" (input)="size.set(+tall.value)" />
      </label>
      <label>
        Gap
        <input #space type="range" min="0" max="24" [value]="gutter()" (input)="gutter.set(+space.value)" />
      </label>
      {{ count }}
    </p>
    <lw-grid
      aria-label="Album"
      [photos]="photos"
      [rowHeight]="size()"
      [gap]="gutter()"
      [tiles]="frames()"
      (pick)="box.open($event)"
    />
    <lw-lightbox #box [photos]="photos" />
  `,
})
export class AlbumPage {
  protected readonly photos = PHOTOS;
  protected readonly count = photoCount(PHOTOS.length);
  protected readonly size = signal(180);
  protected readonly gutter = signal(8);
  private readonly room = inject(WidthDirective).value;

  private readonly shelves = computed(() => {
    const shelves: number[][] = [[]];
    let used = 0;
    for (const { width, height } of PHOTOS) {
      if (used >= this.room() + this.gutter()) {
        shelves.push([]);
        used = 0;
      }
      const natural = (width / height) * this.size();
      shelves[shelves.length - 1].push(natural);
      used += natural + this.gutter();
    }
    return shelves;
  });

  // Whole pixels, or hairlines show between neighbours when the gap is zero.
  protected readonly frames = computed<Tile[]>(() => {
    const gutter = this.gutter();
    let y = 0;
    return this.shelves().flatMap((widths) => {
      const free = Math.max(0, this.room() - gutter * (widths.length - 1));
      const shrink = Math.min(1, free / widths.reduce((a, b) => a + b));
      const top = y;
      const height = Math.round(this.size() * shrink);
      y += height + gutter;
      let x = 0;
      return widths.map((natural) => {
        const left = Math.round(x);
        const right = Math.round(x + natural * shrink);
        x += natural * shrink + gutter;
        return { left, top, width: right - left, height };
      });
    });
  });
}
