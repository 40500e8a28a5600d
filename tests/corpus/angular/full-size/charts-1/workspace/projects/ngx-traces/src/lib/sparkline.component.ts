import { Component, computed, input } from '@angular/core';
import { linePath } from './math/paths';
import { extentOf, linearScale } from './math/scale';
import { stack } from './math/stack';
import type { Series } from './types';

@Component({
  selector: 'tr-sparkline',
  template: `
    <svg width="120" height="32" aria-hidden="true">
      <path fill="none" [attr.stroke]="series().colour" [attr.d]="path()" />
    </svg>
  `,
})
export class SparklineComponent {
  readonly series = input.required<Series>();

  protected readonly path = computed(() => {
    const [{ bands }] = stack([this.series()], 'none');
    const x = linearScale(extentOf(bands.map((band) => band.x)), [1, 119]);
    const y = linearScale(extentOf(bands.flatMap((band) => band.y ?? [])), [31, 1]);
    return linePath(bands, x, y);
  });
}
