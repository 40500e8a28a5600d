import { groupRecords } from "./group.js";

const keyOf = (group) => `${group.origin} ${group.template}`;

/** What changed between two stretches of log, allowing for their different sizes. */
export function compareLogs(before, after, { factor = 2 } = {}) {
  const earlier = new Map(groupRecords(before).map((group) => [keyOf(group), group]));
  const changes = [];
  for (const group of groupRecords(after)) {
    const old = earlier.get(keyOf(group));
    earlier.delete(keyOf(group));
    if (!old) {
      changes.push({ kind: "new", template: group.template, was: 0, now: group.count });
      continue;
    }
    const ratio = group.count / after.length / (old.count / before.length);
    if (ratio >= factor || ratio <= 1 / factor) {
      changes.push({ kind: ratio > 1 ? "up" : "down", template: group.template, was: old.count, now: group.count });
    }
  }
  for (const old of earlier.values()) {
    changes.push({ kind: "gone", template: old.template, was: old.count, now: 0 });
  }
  return changes;
}
