import { type Entry, type Span, yearLabel } from 'chronoline';

export function spanCaption({ from, to }: Span): string {
  return `${yearLabel(Math.round(from))} to ${yearLabel(Math.round(to))}`;
}

export function dates(entry: Entry): string {
  if (entry.end === undefined) return yearLabel(entry.start);
  return `${yearLabel(entry.start)}–${yearLabel(entry.end)} (${Math.round(entry.end - entry.start)} years)`;
}

export function century(year: number): string {
  const number = Math.floor((year - 1) / 100) + 1;
  const suffix = { one: 'st', two: 'nd', few: 'rd' } as Record<string, string>;
  return `${number}${suffix[new Intl.PluralRules('en', { type: 'ordinal' }).select(number)] ?? 'th'} century`;
}
