import { draftNotes } from "../../src/index.js";
import { issueList } from "../terminal.js";

const SECTIONS = [
  { type: "feat", title: "Added" },
  { type: "fix", title: "Fixed" },
  { type: "perf", title: "Faster" },
  { type: "revert", title: "Withdrawn" },
];

function bullet({ scope, text, closes }) {
  const lead = scope ? `**${scope}:** ` : "";
  const tail = closes.length ? ` (${issueList(closes)})` : "";
  return `- ${lead}${text}${tail}`;
}

export function notes(repo, { names }) {
  const pkg = repo.require(names[0]);
  const sections = draftNotes(repo.commitsIn(pkg), { sections: SECTIONS, breakingTitle: "Breaking" });
  const lines = [`# ${pkg.name}`];
  for (const section of sections) {
    lines.push("", `## ${section.title}`, "", ...section.entries.map(bullet));
  }
  if (sections.length === 0) lines.push("", "No notable changes.");
  return { lines };
}
