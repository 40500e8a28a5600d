import { Directive, inject, input, output } from '@angular/core';
import type { DragUpdate, Shape } from '../model';
import { SelectionService } from '../services/selection.service';
import { ViewBoxService } from '../services/view-box.service';
import { trackPointer } from './track';

@Directive({
  selector: 'g[ncShape]',
  host: {
    role: 'option',
    '[attr.data-id]': 'ncShape().id',
    '[attr.aria-selected]': 'selection.has(ncShape().id)',
    '[attr.transform]': '"translate(" + ncShape().x + " " + ncShape().y + ")"',
    '(pointerdown)': 'press($event)',
  },
})
export class ShapeDirective {
  readonly ncShape = input.required<Shape>();
  readonly dragStarted = output();
  readonly dragged = output<DragUpdate>();
  readonly dragEnded = output();

  protected readonly selection = inject(SelectionService);
  private readonly view = inject(ViewBoxService);

  protected press(down: PointerEvent): void {
    if (down.button !== 0 || this.ncShape().locked) return;
    down.stopPropagation();
    this.selection.press(this.ncShape().id, down.shiftKey);
    let started = false;
    trackPointer().subscribe({
      next: ({ clientX, clientY, altKey }) => {
        if (!started) this.dragStarted.emit();
        started = true;
        const scale = this.view.scale();
        this.dragged.emit({ dx: (clientX - down.clientX) / scale, dy: (clientY - down.clientY) / scale, altKey });
      },
      complete: () => started && this.dragEnded.emit(),
    });
  }
}
