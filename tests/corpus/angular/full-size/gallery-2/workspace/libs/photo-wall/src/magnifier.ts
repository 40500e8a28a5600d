import { Component, ElementRef, computed, inject, input, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { type Drag, drags } from './drags';
import { clamp } from './picture';
import { FITTED, type Viewport, cover, scaleAbout } from './viewport';

@Component({
  selector: '[pwMagnifier]',
  exportAs: 'pwMagnifier',
  template: '<div [style.transform]="css()"><ng-content /></div>',
  host: { '(wheel)': 'wheel($event)', '(dblclick)': 'doubleClick($event)' },
  styles: `
    :host {
      overflow: hidden;
      touch-action: none;
    }
    div {
      height: 100%;
      transform-origin: 0 0;
    }
  `,
})
export class Magnifier {
  readonly limit = input(4);
  readonly view = signal(FITTED);
  readonly atMinimum = computed(() => this.view().k <= 1);
  readonly atMaximum = computed(() => this.view().k >= this.limit());

  protected readonly css = computed(() => {
    const { k, x, y } = this.view();
    return `matrix(${k}, 0, 0, ${k}, ${x}, ${y})`;
  });

  private readonly element: HTMLElement = inject(ElementRef).nativeElement;
  private dragOrigin: Viewport | null = null;

  constructor() {
    drags(this.element)
      .pipe(takeUntilDestroyed())
      .subscribe((drag) => this.pan(drag));
  }

  /** About the pointer if there is one, and otherwise about the middle. */
  magnify(factor: number, pointer?: MouseEvent): void {
    const box = this.element.getBoundingClientRect();
    const px = pointer ? pointer.clientX - box.left : box.width / 2;
    const py = pointer ? pointer.clientY - box.top : box.height / 2;
    const k = clamp(this.view().k * factor, 1, this.limit());
    this.view.set(cover(scaleAbout(this.view(), k, px, py), box));
  }

  reset(): void {
    this.view.set(FITTED);
  }

  protected wheel(event: WheelEvent): void {
    event.preventDefault();
    this.magnify(event.deltaY < 0 ? 1.2 : 1 / 1.2, event);
  }

  protected doubleClick(event: MouseEvent): void {
    if (this.atMinimum()) this.magnify(2, event);
    else this.reset();
  }

  private pan({ phase, dx, dy }: Drag): void {
    const { k, x, y } = (this.dragOrigin ??= this.view());
    this.view.set(cover({ k, x: x + dx, y: y + dy }, this.element.getBoundingClientRect()));
    if (phase !== 'move') this.dragOrigin = null;
  }
}
