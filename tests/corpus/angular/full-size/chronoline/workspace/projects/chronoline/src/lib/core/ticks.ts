import type { Span, Tick } from '../model';

const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];

// In months: the labelled step, and the step of the small marks between labels.
const STEPS: [number, number][] = [
  [1, 1],
  [3, 1],
  [12, 3],
  ...[1, 10, 100, 1000].flatMap((scale): [number, number][] => [
    [24 * scale, 12 * scale],
    [60 * scale, 12 * scale],
    [120 * scale, 24 * scale],
  ]),
];

export function yearLabel(year: number): string {
  const whole = Math.floor(year);
  if (whole < 0) return `${-whole} BCE`;
  return whole < 1000 ? `${Math.max(whole, 1)} CE` : String(whole);
}

/** Marks for an axis, using the finest step whose labels are `spacing` pixels apart or more. */
export function ticksFor(span: Span, width: number, spacing = 72): Tick[] {
  const pixelsPerMonth = width / (span.to - span.from) / 12;
  const [major, minor] = STEPS.find(([months]) => months * pixelsPerMonth >= spacing) ?? STEPS[STEPS.length - 1];
  const ticks: Tick[] = [];
  for (let month = Math.ceil((span.from * 12) / minor) * minor; month <= span.to * 12; month += minor) {
    const ofYear = ((month % 12) + 12) % 12;
    const labelled = month % major === 0;
    const label = ofYear === 0 ? yearLabel(month / 12) : MONTHS[ofYear];
    ticks.push({ year: month / 12, major: labelled, label: labelled ? label : '' });
  }
  return ticks;
}
