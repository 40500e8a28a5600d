import { ChangeDetectionStrategy, Component, booleanAttribute, computed, effect, inject, input } from '@angular/core';
import { ChartModel } from './chart-model';
import { areaPath, linePath } from './math/paths';
import type { Formatter, Series, StackMode } from './types';

let instances = 0;

@Component({
  selector: 'tr-chart',
  templateUrl: './chart.component.html',
  styleUrl: './chart.component.css',
  providers: [ChartModel],
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { '[style.width.px]': 'width()' },
})
export class ChartComponent {
  readonly series = input.required<readonly Series[]>();
  readonly label = input('Chart');
  readonly width = input(640);
  readonly height = input(320);
  readonly stacking = input<StackMode>('none');
  readonly fromZero = input(false, { transform: booleanAttribute });
  readonly formatX = input<Formatter>(String);
  readonly formatY = input<Formatter>(String);

  readonly model = inject(ChartModel);
  protected readonly clipId = `tr-clip-${instances++}`;
  protected readonly left = computed(() => this.model.x()(this.model.xExtent()[0]));
  protected readonly right = computed(() => this.model.x()(this.model.xExtent()[1]));

  protected readonly shapes = computed(() =>
    this.model.layers().map(({ series, bands }) => ({
      series,
      line: linePath(bands, this.model.x(), this.model.y()),
      area: this.stacking() === 'none' ? null : areaPath(bands, this.model.x(), this.model.y()),
    })),
  );

  constructor() {
    effect(() =>
      this.model.config.set({
        series: this.series(),
        width: this.width(),
        height: this.height(),
        stacking: this.stacking(),
        fromZero: this.fromZero(),
      }),
    );
  }
}
