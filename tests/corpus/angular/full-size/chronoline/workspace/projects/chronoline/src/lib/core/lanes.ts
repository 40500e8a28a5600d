import type { Mark, PlacedMark } from '../model';

const GUTTER = 6;
const CHARACTER = 7;
const PADDING = 18;

function footprint(mark: Mark, toPixel: (year: number) => number): { left: number; width: number; right: number } {
  const left = toPixel(mark.start);
  const width = mark.end === undefined ? 0 : toPixel(mark.end) - left;
  return { left, width, right: left + Math.max(width, mark.title.length * CHARACTER + PADDING) };
}

/**
 * Put each mark in the highest lane where neither it nor its caption touches another.
 * Marks that would need more than `maxLanes` are returned as overflow.
 */
export function packLanes(
  marks: readonly Mark[],
  toPixel: (year: number) => number,
  maxLanes = Infinity,
): { placed: PlacedMark[]; overflow: Mark[]; lanes: number } {
  const ordered = [...marks].sort((a, b) => a.start - b.start || (b.end ?? b.start) - (a.end ?? a.start));
  const freeFrom: number[] = [];
  const placed: PlacedMark[] = [];
  const overflow: Mark[] = [];
  for (const mark of ordered) {
    const { left, width, right } = footprint(mark, toPixel);
    const vacant = freeFrom.findIndex((edge) => edge <= left);
    const lane = vacant < 0 ? freeFrom.length : vacant;
    if (lane >= maxLanes) {
      overflow.push(mark);
      continue;
    }
    freeFrom[lane] = right + GUTTER;
    placed.push({ ...mark, left, width, lane });
  }
  return { placed, overflow, lanes: freeFrom.length };
}
