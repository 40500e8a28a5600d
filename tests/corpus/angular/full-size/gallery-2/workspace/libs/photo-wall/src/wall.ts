import { Component, ElementRef, type OnDestroy, type OnInit, computed, inject, input, signal } from '@angular/core';
import { GalleryStore } from './gallery-store';
import { aspect } from './picture';
import { buildRows } from './rows';

@Component({
  selector: 'pw-wall',
  host: { '[style.gap.px]': 'spacing()' },
  template: `
    @for (row of rows(); track $index) {
      <div class="row" [style.gap.px]="spacing()" [style.height.px]="row.height">
        @for (cell of row.cells; track cell.index) {
          @let picture = store.pictures()[cell.index];
          <button type="button" data-testid="tile" [style.width.px]="cell.width" (click)="store.show(cell.index)">
            <img [src]="picture.url" [alt]="picture.description" [style.background]="picture.tint" />
          </button>
        }
      </div>
    }
  `,
  styles: `
    :host {
      display: flex;
      flex-direction: column;
    }
    .row {
      display: flex;
    }
    button {
      all: unset;
      flex: none;
      outline: revert;
      cursor: pointer;
    }
    img {
      width: 100%;
      height: 100%;
    }
  `,
})
export class Wall implements OnInit, OnDestroy {
  readonly targetHeight = input(200);
  readonly spacing = input(4);

  protected readonly store = inject(GalleryStore);
  private readonly element: HTMLElement = inject(ElementRef).nativeElement;
  private readonly containerWidth = signal(0);
  private readonly observer = new ResizeObserver(() => this.containerWidth.set(this.element.clientWidth));

  protected readonly rows = computed(() =>
    buildRows(this.store.pictures().map(aspect), {
      containerWidth: this.containerWidth(),
      targetHeight: this.targetHeight(),
      spacing: this.spacing(),
    }),
  );

  ngOnInit(): void {
    this.observer.observe(this.element);
  }

  ngOnDestroy(): void {
    this.observer.disconnect();
  }
}
