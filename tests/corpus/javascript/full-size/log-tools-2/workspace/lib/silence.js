/** Stretches longer than `longerThan` in which a source wrote nothing. */
export function findSilences(records, { by, longerThan }) {
  const lastHeard = new Map();
  const silences = [];
  for (const record of records) {
    if (record.time === null) continue;
    const source = record.fields[by] ?? "unknown";
    const before = lastHeard.get(source);
    if (before !== undefined && record.time - before > longerThan) {
      silences.push({ source, from: before, to: record.time });
    }
    lastHeard.set(source, record.time);
  }
  return silences;
}
