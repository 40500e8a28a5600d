import { Directive, inject, input, signal } from '@angular/core';
import type { Box } from '../model';
import { type LassoMode, SelectionService } from '../services/selection.service';
import { ViewBoxService } from '../services/view-box.service';
import { SurfaceDirective } from './surface.directive';
import { trackPointer } from './track';

@Directive({
  selector: 'svg[ncLasso]',
  exportAs: 'ncLasso',
  host: {
    '(pointerdown)': 'begin($event)',
    '(keydown.escape)': 'selection.none()',
    '(keydown.control.a)': 'selection.all(); $event.preventDefault()',
  },
})
export class LassoDirective {
  readonly ncLasso = input<LassoMode>('touch');
  readonly box = signal<Box | null>(null);

  protected readonly selection = inject(SelectionService);
  private readonly surface = inject(SurfaceDirective);
  private readonly view = inject(ViewBoxService);

  protected begin(down: PointerEvent): void {
    if (down.button !== 0) return;
    if (!down.shiftKey) this.selection.none();
    const [x0, y0] = this.view.toScene(...this.surface.pixelOf(down));
    trackPointer().subscribe({
      next: (move) => {
        const [x1, y1] = this.view.toScene(...this.surface.pixelOf(move));
        const box = { left: Math.min(x0, x1), top: Math.min(y0, y1), right: Math.max(x0, x1), bottom: Math.max(y0, y1) };
        this.box.set(box);
        this.selection.sweep(box, this.ncLasso());
      },
      complete: () => {
        this.box.set(null);
        this.selection.settle();
      },
    });
  }
}
