export interface Row {
  height: number;
  cells: { index: number; width: number }[];
}

export interface RowSpec {
  containerWidth: number;
  targetHeight: number;
  spacing: number;
}

function fittedHeight(aspects: readonly number[], from: number, to: number, spec: RowSpec): number {
  let sum = 0;
  for (let index = from; index < to; index++) sum += aspects[index];
  const height = (spec.containerWidth - spec.spacing * (to - from - 1)) / sum;
  return to === aspects.length ? Math.min(height, spec.targetHeight) : height;
}

/** Where each row ends, chosen so that heights stray least from the target over the whole wall. */
function breakpoints(aspects: readonly number[], spec: RowSpec): number[] {
  const cost = new Array<number>(aspects.length + 1).fill(Infinity);
  const next = new Array<number>(aspects.length).fill(aspects.length);
  cost[aspects.length] = 0;
  for (let from = aspects.length - 1; from >= 0; from--) {
    for (let to = from + 1; to <= aspects.length; to++) {
      const height = fittedHeight(aspects, from, to, spec);
      if (to > from + 1 && height < spec.targetHeight / 3) break;
      const total = (height - spec.targetHeight) ** 2 + cost[to];
      if (total < cost[from]) {
        cost[from] = total;
        next[from] = to;
      }
    }
  }
  const ends: number[] = [];
  for (let at = 0; at < aspects.length; at = next[at]) ends.push(next[at]);
  return ends;
}

export function buildRows(aspects: readonly number[], spec: RowSpec): Row[] {
  if (spec.containerWidth <= 0) return [];
  return breakpoints(aspects, spec).map((to, row, ends) => {
    const from = row === 0 ? 0 : ends[row - 1];
    const height = fittedHeight(aspects, from, to, spec);
    const cells = aspects.slice(from, to).map((ratio, n) => ({ index: from + n, width: ratio * height }));
    return { height, cells };
  });
}
