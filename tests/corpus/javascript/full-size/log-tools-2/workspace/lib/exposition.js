const quote = (value) => `"${String(value).replace(/[\\"]/g, "\\$&").replace(/\n/g, "\\n")}"`;

/** Counts of records in the text format that metrics scrapers read. */
export function toExposition(records, { name, help, labels }) {
  const series = new Map();
  for (const record of records) {
    const set = Object.entries(labels(record))
      .filter(([, value]) => value !== undefined)
      .map(([label, value]) => `${label}=${quote(value)}`)
      .join(",");
    series.set(set, (series.get(set) ?? 0) + 1);
  }
  const samples = [...series].map(([set, count]) => `${name}{${set}} ${count}`);
  return [`# HELP ${name} ${help}`, `# TYPE ${name} counter`, ...samples.sort()].join("\n");
}
