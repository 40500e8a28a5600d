import { aligned, issueList } from "../terminal.js";

export function log(repo, { paint }) {
  const rows = repo.commits.map((commit) => {
    const remarks = [];
    if (commit.breaking) remarks.push(paint.red(`[breaking: ${commit.breaking}]`));
    if (commit.closes.length) remarks.push(`[closes ${issueList(commit.closes)}]`);
    return [
      paint.dim(commit.id.slice(0, 7)),
      commit.type ?? "other",
      commit.scope ?? "-",
      [commit.subject, ...remarks].join(" "),
    ];
  });
  return { lines: rows.length ? aligned(rows) : ["Nothing since the last release."] };
}
