import { Component, computed, forwardRef, inject, input } from '@angular/core';
import { Mark, type Sample, type Span } from '../model';
import { PlotComponent } from '../plot/plot.component';

@Component({
  selector: 'g[plLine]',
  providers: [{ provide: Mark, useExisting: forwardRef(() => LineComponent) }],
  host: { '[attr.data-series]': 'name()' },
  template: `<svg:path fill="none" stroke-width="2" [attr.stroke]="colour()" [attr.d]="d()" />`,
})
export class LineComponent implements Mark {
  readonly name = input('');
  readonly colour = input('#334155');
  readonly samples = input<readonly Sample[]>([], { alias: 'data' });

  private readonly plot = inject(PlotComponent);

  protected readonly d = computed(() => {
    const { min, max } = this.plot.x().range;
    let penDown = false;
    let d = '';
    for (const [x, y] of this.samples()) {
      const drawn = y !== null && x >= min && x <= max;
      if (drawn) d += `${penDown ? 'L' : 'M'}${this.plot.x().toPx(x)} ${this.plot.y().toPx(y)}`;
      penDown = drawn;
    }
    return d;
  });
}

/** A filled band between two heights, such as a confidence interval. */
@Component({
  selector: 'g[plArea]',
  providers: [{ provide: Mark, useExisting: forwardRef(() => AreaComponent) }],
  host: { '[attr.data-series]': 'name()' },
  template: `<svg:polygon fill-opacity="0.5" [attr.fill]="colour()" [attr.points]="outline()" />`,
})
export class AreaComponent implements Mark {
  readonly name = input('');
  readonly colour = input('#94a3b8');
  readonly spans = input<readonly Span[]>([]);

  private readonly plot = inject(PlotComponent);

  readonly samples = computed(() => [
    ...this.spans().map(([x, , high]) => [x, high] as const),
    ...this.spans().map(([x, low]) => [x, low] as const).reverse(),
  ]);

  protected readonly outline = computed(() =>
    this.samples()
      .map(([x, y]) => `${this.plot.x().toPx(x)},${this.plot.y().toPx(y)}`)
      .join(' '),
  );
}

@Component({
  selector: 'g[plThreshold]',
  host: { '[attr.transform]': "'translate(0,' + plot.y().toPx(level()) + ')'" },
  template: `
    <svg:line stroke="#dc2626" stroke-dasharray="4 3" [attr.x1]="plot.x().startPx" [attr.x2]="plot.x().endPx" />
    <svg:text text-anchor="end" y="-4" fill="#dc2626" [attr.x]="plot.x().endPx">{{ caption() }}</svg:text>
  `,
})
export class ThresholdComponent {
  readonly level = input.required<number>({ alias: 'plThreshold' });
  readonly caption = input('');

  protected readonly plot = inject(PlotComponent);
}
