import { aligned, bar } from "../terminal.js";

function tally(values) {
  const counts = new Map();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || a[0].localeCompare(b[0]));
}

function chart(title, counts, paint) {
  const most = counts[0]?.[1] ?? 1;
  const rows = counts.map(([label, count]) => [`  ${label}`, String(count), paint.green(bar(count, most))]);
  return [paint.bold(title), ...aligned(rows), ""];
}

export function stats(repo, { paint }) {
  const types = tally(repo.commits.map((commit) => commit.type ?? "other"));
  const packages = tally(repo.packages.flatMap((pkg) => repo.commitsIn(pkg).map(() => pkg.name)));
  const files = tally(repo.commits.flatMap((commit) => commit.files)).slice(0, 5);
  return {
    lines: [
      ...chart("By type", types, paint),
      ...chart("By package", packages, paint),
      ...chart("Busiest files", files, paint),
    ],
  };
}
