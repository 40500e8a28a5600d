function timeOfDay(hours: number): string {
  return new Date(Math.round(hours * 60) * 60_000).toISOString().slice(11, 16);
}

function suffixed(suffix: string) {
  return (value: number): string => {
    const digits = Math.abs(value).toLocaleString('en-GB', { maximumFractionDigits: 3 });
    return `${value < 0 ? '−' : ''}${digits}${suffix}`;
  };
}

export const units = {
  time: timeOfDay,
  dayTime: (hours: number) => `Day ${1 + Math.trunc(hours / 24)} ${timeOfDay(hours)}`,
  celsius: suffixed('°C'),
  hectopascals: suffixed(' hPa'),
  volts: suffixed(' V'),
  metres: suffixed(' m'),
  kilowatts: suffixed(' kW'),
  percent: suffixed('%'),
};

export function lengthOfTime(hours: number): string {
  const days = Math.floor(Math.round(hours) / 24);
  const rest = Math.round(hours) % 24;
  return [days && `${days}d`, rest && `${rest}h`].filter(Boolean).join(' ');
}
