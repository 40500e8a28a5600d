const TYPES = ["feat", "fix", "perf", "docs", "test", "refactor", "build", "ci", "chore", "revert"];

const RULES = [
  {
    advice: "start with a type, such as fix:",
    broken: (commit) => commit.type === null,
  },
  {
    advice: `use one of ${TYPES.join(", ")}`,
    broken: (commit) => commit.type !== null && !TYPES.includes(commit.type),
  },
  {
    advice: "keep the first line to 72 characters",
    broken: (commit) => commit.message.split("\n")[0].length > 72,
  },
  {
    advice: "leave off the full stop",
    broken: (commit) => commit.subject.endsWith("."),
  },
  {
    advice: "write it as an order: add, not added",
    broken: (commit) => /^(added|fixed|removed|updated|changed)\b/i.test(commit.subject),
  },
];

export function lint(repo, { paint }) {
  const lines = [];
  for (const commit of repo.commits) {
    const faults = RULES.filter((rule) => rule.broken(commit));
    if (faults.length === 0) continue;
    lines.push(`${paint.yellow(commit.id.slice(0, 7))} ${commit.subject}`);
    lines.push(...faults.map((rule) => `  - ${rule.advice}`));
  }
  return lines.length ? { code: 1, lines } : { lines: ["All tidy."] };
}
