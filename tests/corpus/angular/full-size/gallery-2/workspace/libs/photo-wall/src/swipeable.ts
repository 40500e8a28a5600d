import { Directive, ElementRef, inject, input, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { type Drag, drags } from './drags';
import { GalleryStore } from './gallery-store';

/** How far ahead a release is projected at its average speed, so that a short flick counts. */
const MOMENTUM_MS = 120;

@Directive({
  selector: '[pwSwipeable]',
  host: { '[style.transform]': 'transform()', '[style.touch-action]': '"none"' },
})
export class Swipeable {
  readonly threshold = input(100);

  protected readonly transform = signal('');
  private readonly store = inject(GalleryStore);

  constructor() {
    drags(inject(ElementRef).nativeElement)
      .pipe(takeUntilDestroyed())
      .subscribe((drag) => (drag.phase === 'move' ? this.follow(drag) : this.settle(drag)));
  }

  private follow({ dx, dy }: Drag): void {
    if (Math.abs(dy) > Math.abs(dx)) {
      this.transform.set(`translateY(${Math.max(0, dy)}px)`);
      return;
    }
    const atEnd = this.store.neighbour(-Math.sign(dx)) === null;
    this.transform.set(`translateX(${atEnd ? dx / 3 : dx}px)`);
  }

  private settle({ phase, dx, dy, ms }: Drag): void {
    this.transform.set('');
    if (phase === 'cancel' || Math.hypot(dx, dy) < 15) return;
    const carry = 1 + MOMENTUM_MS / Math.max(ms, 16);
    if (Math.abs(dx) >= Math.abs(dy)) {
      if (Math.abs(dx) * carry >= this.threshold()) this.store.advance(-Math.sign(dx));
    } else if (dy * carry >= this.threshold()) {
      this.store.dismiss();
    }
  }
}
