import { ChangeDetectionStrategy, Component, computed, inject, input, numberAttribute, output } from '@angular/core';
import type { Photo, Tile } from '../models';
import { justify } from './justify';
import { WidthDirective } from './width.directive';

@Component({
  selector: 'lw-grid',
  changeDetection: ChangeDetectionStrategy.OnPush,
  hostDirectives: [WidthDirective],
  host: { role: 'group', '[style.height.px]': 'height()' },
  template: `
    @for (photo of photos(); track photo.id) {
      @let tile = placed()[$index];
      <button
        type="button"
        data-testid="tile"
        [style.left.px]="tile.left"
        [style.top.px]="tile.top"
        [style.width.px]="tile.width"
        [style.height.px]="tile.height"
        (click)="pick.emit($index)"
      >
        <img loading="lazy" [src]="photo.thumb ?? photo.src" [alt]="photo.alt" />
      </button>
    }
  `,
  styles: `
    :host {
      position: relative;
      display: block;
    }
    button {
      position: absolute;
      padding: 0;
      border: 0;
      cursor: zoom-in;
    }
    img {
      display: block;
      width: 100%;
      height: 100%;
    }
  `,
})
export class GridComponent {
  readonly photos = input.required<readonly Photo[]>();
  readonly rowHeight = input(180, { transform: numberAttribute });
  readonly gap = input(6, { transform: numberAttribute });
  /** Positions to use as they are, one for each photo. */
  readonly tiles = input<readonly Tile[]>();
  readonly pick = output<number>();

  private readonly width = inject(WidthDirective).value;

  protected readonly placed = computed(
    () => this.tiles() ?? justify(this.photos(), { width: this.width(), rowHeight: this.rowHeight(), gap: this.gap() }),
  );

  protected readonly height = computed(() => Math.max(0, ...this.placed().map((tile) => tile.top + tile.height)));
}
