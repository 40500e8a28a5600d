import { formatVersion, parseVersion } from "./version.js";

export const LEVELS = ["none", "patch", "minor", "major"];

const BY_TYPE = { feat: "minor", fix: "patch", perf: "patch", revert: "patch" };

/** The largest change among these commits. */
export function levelFor(commits, byType = BY_TYPE) {
  let highest = 0;
  for (const commit of commits) {
    const level = commit.breaking ? "major" : (byType[commit.type] ?? "none");
    highest = Math.max(highest, LEVELS.indexOf(level));
  }
  return LEVELS[highest];
}

/** The next stable version. A prerelease that already allows for the change is simply finished. */
export function bump(version, level) {
  if (level === "none") return version;
  const { major, minor, patch, pre } = parseVersion(version);
  const pending = pre.length > 0;
  switch (level) {
    case "major":
      return formatVersion({ major: pending && minor + patch === 0 ? major : major + 1, minor: 0, patch: 0 });
    case "minor":
      return formatVersion({ major, minor: pending && patch === 0 ? minor : minor + 1, patch: 0 });
    default:
      return formatVersion({ major, minor, patch: pending ? patch : patch + 1 });
  }
}
