export function clock(time) {
  return time === null ? "--:--:--" : new Date(time).toISOString().slice(11, 19);
}

export function millis(value) {
  if (value === null) return "-";
  return value < 1000 ? `${Math.round(value)}ms` : `${(value / 1000).toFixed(1)}s`;
}

export function span(ms) {
  const seconds = Math.round(ms / 1000);
  const parts = [
    [Math.floor(seconds / 3600), "h"],
    [Math.floor(seconds / 60) % 60, "m"],
    [seconds % 60, "s"],
  ];
  const words = parts.filter(([amount]) => amount > 0).map((part) => part.join(""));
  return words.join(" ") || "0s";
}

export function pairs(fields) {
  return Object.entries(fields)
    .map(([key, value]) => `${key}=${typeof value === "object" ? JSON.stringify(value) : value}`)
    .join(" ");
}

export function recordLines(record, paint) {
  const level = paint[record.level](record.level.toUpperCase().padEnd(5));
  const head = `${paint.dim(clock(record.time))} ${level} ${record.message} ${paint.dim(pairs(record.fields))}`;
  return [head.trimEnd(), ...record.stack.map((frame) => paint.dim(`    ${frame}`))];
}

export function aligned(rows) {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => String(row[column]).length)));
  return rows.map((row) =>
    row
      .map((cell, column) => String(cell).padEnd(widths[column]))
      .join("  ")
      .trimEnd(),
  );
}

export function truncate(text, width) {
  return text.length <= width ? text : `${text.slice(0, width - 1)}…`;
}
