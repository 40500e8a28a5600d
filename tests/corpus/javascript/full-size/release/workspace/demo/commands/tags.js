import { tagFor, taggedVersions } from "../../src/index.js";
import { aligned } from "../terminal.js";

export function tags(repo, { paint }) {
  const rows = [];
  const advice = [];
  for (const pkg of repo.packages.filter((candidate) => !candidate.private)) {
    const released = taggedVersions(repo.tags, pkg.name);
    const current = released.includes(pkg.version);
    rows.push([
      pkg.name,
      current ? paint.green(pkg.version) : paint.yellow(pkg.version),
      released.slice(0, 3).join(", ") || paint.dim("never tagged"),
    ]);
    if (!current) advice.push(`  git tag ${tagFor(pkg.name, pkg.version)}`);
  }
  return { lines: [...aligned(rows), ...(advice.length ? ["", "To catch up:", ...advice] : [])] };
}
