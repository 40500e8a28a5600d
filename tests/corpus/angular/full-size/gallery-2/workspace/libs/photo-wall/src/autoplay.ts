import { Directive, Injectable, effect, inject, signal } from '@angular/core';
import { GalleryStore } from './gallery-store';

@Injectable()
export class Autoplay {
  readonly delay = signal(5000);
  readonly playing = signal(false);
  readonly held = signal(false);

  private readonly store = inject(GalleryStore);

  constructor() {
    // Runs again on every change of position, so each picture gets its full time however it was reached.
    effect((onCleanup) => {
      if (this.store.position() === null) this.playing.set(false);
      if (!this.playing() || this.held()) return;
      const timeout = setTimeout(() => this.playing.set(this.store.advance(1)), this.delay());
      onCleanup(() => clearTimeout(timeout));
    });
  }

  start(): void {
    if (!this.store.viewing()) this.store.show(0);
    this.playing.set(true);
  }

  toggle(): void {
    if (this.playing()) this.playing.set(false);
    else this.start();
  }
}

/** Holds the slideshow while the pointer is over the host. */
@Directive({
  selector: '[pwHoldAutoplay]',
  host: { '(pointerenter)': 'autoplay.held.set(true)', '(pointerleave)': 'autoplay.held.set(false)' },
})
export class HoldAutoplay {
  protected readonly autoplay = inject(Autoplay);
}
