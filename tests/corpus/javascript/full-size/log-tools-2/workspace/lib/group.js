const VARIABLE_PARTS = [
  [/\b[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}\b/gi, "<id>"],
  [/'[^']*'|"[^"]*"/g, "<str>"],
  [/\b\d+(?:\.\d+)*/g, "<n>"],
];

/** A message with the parts that change from one occurrence to the next taken out. */
export function templateOf(message) {
  return VARIABLE_PARTS.reduce((text, [pattern, slot]) => text.replace(pattern, slot), message);
}

function originOf(record) {
  return /^at (\S+)/.exec(record.stack[0] ?? "")?.[1] ?? null;
}

/** Records that tell the same story from the same place, commonest first. */
export function groupRecords(records) {
  const groups = new Map();
  for (const record of records) {
    const template = templateOf(record.message);
    const origin = originOf(record);
    const key = `${origin}\n${template}`;
    const group = groups.get(key) ?? { template, origin, count: 0, first: record.time, last: record.time };
    group.count += 1;
    group.first = Math.min(group.first, record.time);
    group.last = Math.max(group.last, record.time);
    groups.set(key, group);
  }
  return [...groups.values()].sort((a, b) => b.count - a.count || a.first - b.first);
}
