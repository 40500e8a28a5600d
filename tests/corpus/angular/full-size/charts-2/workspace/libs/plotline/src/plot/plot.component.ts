import { Component, ElementRef, computed, contentChildren, inject, input } from '@angular/core';
import { Ruler } from '../axis/ruler';
import { Mark, type Range, rangeOf } from '../model';
import { Viewport } from './viewport';

@Component({
  selector: 'pl-plot',
  template: `
    <svg
      role="img"
      [attr.aria-label]="description()"
      [attr.width]="width()"
      [attr.height]="height()"
      (wheel)="onWheel($event)"
      (pointermove)="onPointerMove($event)"
      (dblclick)="viewport.reset()"
    >
      <ng-content />
    </svg>
    <ng-content select="pl-probe" />
  `,
  styles: `
    :host {
      display: inline-block;
      position: relative;
      font-size: 11px;
    }
  `,
})
export class PlotComponent {
  readonly description = input('');
  readonly width = input(640);
  readonly height = input(320);
  readonly includeZero = input(false);
  readonly xRange = input<Range>();
  readonly zoomable = input(false);
  readonly maxZoom = input(40);

  readonly marks = contentChildren(Mark, { descendants: true });
  private readonly element: HTMLElement = inject(ElementRef).nativeElement;
  private readonly samples = computed(() => this.marks().flatMap((mark) => mark.samples()));

  readonly viewport = new Viewport(
    computed(() => rangeOf(this.samples().map(([x]) => x))),
    this.maxZoom,
  );

  readonly x = computed(() => new Ruler(this.xRange() ?? this.viewport.range(), 60, this.width() - 16, 70));

  readonly y = computed(() => {
    const { min, max } = this.x().range;
    const heights = this.samples().flatMap(([x, y]) => (y !== null && x >= min && x <= max ? [y] : []));
    const range = rangeOf(this.includeZero() ? [0, ...heights] : heights);
    return new Ruler(range, this.height() - 28, 12, 50).rounded();
  });

  /** The x value under a mouse event. */
  locate(event: MouseEvent): number {
    return this.x().fromPx(event.clientX - this.element.getBoundingClientRect().left);
  }

  protected onWheel(event: WheelEvent): void {
    if (!this.zoomable()) return;
    event.preventDefault();
    const { min, max } = this.x().range;
    this.viewport.magnify(event.deltaY < 0 ? 1.25 : 0.8, (this.locate(event) - min) / (max - min));
  }

  protected onPointerMove(event: PointerEvent): void {
    if (!this.zoomable() || event.buttons !== 1) return;
    this.viewport.pan(-event.movementX / (this.x().endPx - this.x().startPx));
  }
}
