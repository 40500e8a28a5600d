const DEFAULT_SECTIONS = [
  { type: "feat", title: "Features" },
  { type: "fix", title: "Bug fixes" },
];

function withoutReverted(commits) {
  const cancelled = new Set();
  for (const commit of commits.toReversed()) {
    if (!commit.reverts || cancelled.has(commit)) continue;
    const target = commits.find((other) => other.id?.startsWith(commit.reverts));
    if (target) cancelled.add(commit).add(target);
  }
  return commits.filter((commit) => !cancelled.has(commit));
}

function entries(commits, textOf) {
  const merged = new Map();
  for (const commit of commits) {
    const text = textOf(commit);
    const key = `${commit.scope}\n${text}`;
    const closes = new Set([...(merged.get(key)?.closes ?? []), ...commit.closes]);
    merged.set(key, { scope: commit.scope, text, closes: [...closes] });
  }
  return [...merged.values()].sort((a, b) => (a.scope ?? "").localeCompare(b.scope ?? ""));
}

/** Sections of release notes from parsed commits, oldest commit first. Empty sections are left out. */
export function draftNotes(commits, { sections = DEFAULT_SECTIONS, breakingTitle = "Breaking changes" } = {}) {
  const kept = withoutReverted(commits);
  const breaking = kept.filter((commit) => commit.breaking);
  const result = [{ title: breakingTitle, entries: entries(breaking, (commit) => commit.breaking) }];
  for (const { type, title } of sections) {
    const ofType = kept.filter((commit) => commit.type === type);
    result.push({ title, entries: entries(ofType, (commit) => commit.subject) });
  }
  return result.filter((section) => section.entries.length > 0);
}
