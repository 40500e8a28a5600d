import type { Band } from '../types';
import type { Scale } from './scale';

function unbroken(bands: readonly Band[]): Band[][] {
  const runs: Band[][] = [[]];
  for (const band of bands) {
    if (band.y === null) runs.push([]);
    else runs[runs.length - 1].push(band);
  }
  return runs.filter((run) => run.length > 0);
}

const pair = (x: number, y: number) => `${x.toFixed(1)},${y.toFixed(1)}`;

export function linePath(bands: readonly Band[], x: Scale, y: Scale): string {
  return unbroken(bands)
    .map((run) => 'M' + run.map((band) => pair(x(band.x), y(band.top))).join('L'))
    .join('');
}

export function areaPath(bands: readonly Band[], x: Scale, y: Scale): string {
  return unbroken(bands)
    .map((run) => {
      const upper = run.map((band) => pair(x(band.x), y(band.top)));
      const lower = run.map((band) => pair(x(band.x), y(band.base))).reverse();
      return `M${[...upper, ...lower].join('L')}Z`;
    })
    .join('');
}
