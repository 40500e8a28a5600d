import { NgTemplateOutlet } from '@angular/common';
import { Component, TemplateRef, computed, contentChild, inject, signal } from '@angular/core';
import { PlotComponent } from '../plot/plot.component';
import { closest, neighbour, valuesAt } from './lookup';

const CARD_WIDTH = 170;

@Component({
  selector: 'pl-probe',
  imports: [NgTemplateOutlet],
  host: {
    tabindex: '0',
    style: 'position: absolute; inset: 0',
    '(pointermove)': 'hover($event)',
    '(pointerleave)': 'at.set(undefined)',
    '(keydown.escape)': 'at.set(undefined)',
    '(keydown.arrowRight)': 'step(1)',
    '(keydown.arrowLeft)': 'step(-1)',
    '(keydown.home)': 'jump(-1)',
    '(keydown.end)': 'jump(1)',
  },
  template: `
    @if (card(); as card) {
      <div role="tooltip" [attr.data-side]="card.flipped ? 'left' : 'right'" [style.left.px]="card.left">
        <ng-container *ngTemplateOutlet="body(); context: { $implicit: card.rows, x: card.x }" />
      </div>
    }
  `,
  styles: `
    div {
      position: absolute;
      width: 170px;
      border: 1px solid #cbd5e1;
      background: #fff;
    }
  `,
})
export class ProbeComponent {
  private readonly plot = inject(PlotComponent);
  protected readonly body = contentChild.required(TemplateRef);
  protected readonly at = signal<number | undefined>(undefined);

  protected readonly card = computed(() => {
    const x = this.at();
    if (x === undefined) return null;
    const px = this.plot.x().toPx(x);
    const flipped = px + 12 + CARD_WIDTH > this.plot.width();
    return { x, flipped, left: flipped ? px - 12 - CARD_WIDTH : px + 12, rows: valuesAt(this.plot.marks(), x) };
  });

  protected hover(event: PointerEvent): void {
    this.at.set(closest(this.plot.marks(), this.plot.locate(event)));
  }

  protected step(direction: 1 | -1): void {
    const current = this.at();
    if (current === undefined) this.jump(-1);
    else this.at.set(neighbour(this.plot.marks(), current, direction));
  }

  protected jump(direction: 1 | -1): void {
    const { min, max } = this.plot.x().range;
    this.at.set(closest(this.plot.marks(), direction < 0 ? min : max));
  }
}
