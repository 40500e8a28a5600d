const CODES = {
  dim: 2,
  bold: 1,
  debug: 90,
  info: 36,
  warn: 33,
  error: 31,
  fatal: 35,
};

export function palette(enabled) {
  const entries = Object.entries(CODES).map(([name, code]) => [
    name,
    (text) => (enabled ? `\u001b[${code}m${text}\u001b[0m` : text),
  ]);
  return Object.fromEntries(entries);
}
