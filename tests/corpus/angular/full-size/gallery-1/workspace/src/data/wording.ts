const DAY = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'long', year: 'numeric', timeZone: 'UTC' });

export function dateSpan(days: string[]): string {
  const sorted = [...days].sort();
  return DAY.formatRange(new Date(sorted[0]), new Date(sorted[sorted.length - 1]));
}

export function photoCount(count: number): string {
  return count === 1 ? '1 photo' : `${count} photos`;
}

export function megapixels({ width, height }: { width: number; height: number }): string {
  return `${((width * height) / 1e6).toFixed(1)} MP`;
}
