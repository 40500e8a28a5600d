import { Component, effect, signal, viewChild } from '@angular/core';
import { LightboxComponent, PlayButtonComponent, type SlideshowOptions } from 'ngx-lightwell';
import { PHOTOS } from '../data/photos';

const OPTIONS: SlideshowOptions = { interval: 3000, pauseOnHover: true };
const TICK = 100;

@Component({
  selector: 'demo-slideshow',
  imports: [LightboxComponent, PlayButtonComponent],
  template: `
    <button type="button" (click)="box.open(0); running.set(true)">Watch the slideshow</button>
    <label><input type="checkbox" (change)="repeat.set(!repeat())" /> Repeat</label>
    <lw-lightbox #box [photos]="photos" [loop]="repeat()" (stageHover)="hovered = $event" (closed)="running.set(false)">
      <lw-play-button [playing]="running()" [progress]="waited() / interval" (pressed)="running.set(!running())" />
    </lw-lightbox>
  `,
})
export class SlideshowPage {
  protected readonly photos = PHOTOS.slice(4, 8);
  protected readonly interval = OPTIONS.interval;
  protected readonly repeat = signal(false);
  protected readonly running = signal(false);
  protected readonly waited = signal(0);
  protected hovered = false;
  private readonly lightbox = viewChild.required(LightboxComponent);

  constructor() {
    effect((onCleanup) => {
      if (!this.running()) return;
      this.lightbox().cursor.index();
      this.waited.set(0);
      const timer = setInterval(() => this.tick(), TICK);
      onCleanup(() => clearInterval(timer));
    });
  }

  private tick(): void {
    if (OPTIONS.pauseOnHover && this.hovered) return;
    this.waited.update((ms) => ms + TICK);
    if (this.waited() < OPTIONS.interval) return;
    const { cursor } = this.lightbox();
    this.waited.set(0);
    if (cursor.hasNext()) cursor.step(1);
    else this.running.set(false);
  }
}
