const CODES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33 };

export function palette(enabled) {
  const paint = {};
  for (const [name, code] of Object.entries(CODES)) {
    paint[name] = enabled ? (text) => `\x1b[${code}m${text}\x1b[0m` : String;
  }
  return paint;
}

const visibleLength = (text) => text.replace(/\x1b\[\d+m/g, "").length;

export function aligned(rows) {
  const widths = [];
  for (const row of rows) {
    row.forEach((cell, i) => {
      widths[i] = Math.max(widths[i] ?? 0, visibleLength(cell));
    });
  }
  return rows.map((row) =>
    row
      .map((cell, i) => cell + " ".repeat(widths[i] - visibleLength(cell)))
      .join("  ")
      .trimEnd(),
  );
}

export const issueList = (numbers) => numbers.map((number) => `#${number}`).join(", ");

export function bar(value, most, width = 24) {
  return "█".repeat(Math.ceil((value / most) * width));
}
