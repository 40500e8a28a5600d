const twoDigits = (value: number) => String(value).padStart(2, '0');

export function clock(hours: number): string {
  const minutes = Math.round(hours * 60);
  return `${twoDigits(Math.floor(minutes / 60) % 24)}:${twoDigits(minutes % 60)}`;
}

export function dayAndClock(hours: number): string {
  return `Day ${Math.floor(hours / 24) + 1} ${clock(hours)}`;
}

export function withUnit(unit: string, digits = 3): (value: number) => string {
  const format = new Intl.NumberFormat('en-GB', { maximumFractionDigits: digits });
  return (value) => format.format(value).replace('-', '−') + unit;
}

export function duration(hours: number): string {
  const whole = Math.round(hours);
  const parts = [
    [Math.floor(whole / 24), 'd'],
    [whole % 24, 'h'],
  ] as const;
  return parts
    .filter(([amount]) => amount > 0)
    .map(([amount, suffix]) => `${amount}${suffix}`)
    .join(' ');
}
