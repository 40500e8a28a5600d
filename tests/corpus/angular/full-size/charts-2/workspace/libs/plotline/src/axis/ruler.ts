import type { Range } from '../model';

/** Maps a range of values on to a stretch of pixels, and knows where to put the graduations. */
export class Ruler {
  constructor(
    readonly range: Range,
    readonly startPx: number,
    readonly endPx: number,
    private readonly spacingPx: number,
    readonly step = Ruler.stepFor(range, Math.abs(endPx - startPx) / spacingPx),
  ) {}

  static stepFor({ min, max }: Range, slots: number): number {
    const [mantissa, exponent] = ((max - min || 2) / Math.max(1, slots)).toExponential().split('e').map(Number);
    const leading = mantissa > 5 ? 10 : mantissa > 2 ? 5 : mantissa > 1 ? 2 : 1;
    return Number(`${leading}e${exponent}`);
  }

  /** The same ruler, widened so that it ends on graduations. */
  rounded(): Ruler {
    const pad = this.range.min === this.range.max ? 1 : 0;
    const range = {
      min: Math.floor((this.range.min - pad) / this.step) * this.step,
      max: Math.ceil((this.range.max + pad) / this.step) * this.step,
    };
    return new Ruler(range, this.startPx, this.endPx, this.spacingPx, this.step);
  }

  graduations(): number[] {
    const decimals = Math.max(0, -Math.floor(Math.log10(this.step)));
    const first = Math.ceil(this.range.min / this.step - 1e-6);
    const last = Math.floor(this.range.max / this.step + 1e-6);
    return Array.from({ length: last - first + 1 }, (_, i) => Number(((first + i) * this.step).toFixed(decimals)));
  }

  toPx(value: number): number {
    const { min, max } = this.range;
    return this.startPx + ((value - min) / (max - min)) * (this.endPx - this.startPx);
  }

  fromPx(px: number): number {
    const { min, max } = this.range;
    return min + ((px - this.startPx) / (this.endPx - this.startPx)) * (max - min);
  }
}
