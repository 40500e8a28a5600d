import { maxSatisfying, satisfies } from "../../src/index.js";
import { aligned } from "../terminal.js";

export function outdated(repo, { paint }) {
  const rows = [];
  for (const pkg of repo.packages) {
    for (const [name, range] of Object.entries(pkg.dependencies)) {
      const published = repo.registry[name];
      if (!published) continue;
      const latest = maxSatisfying(published, "*");
      if (!latest || satisfies(latest, range)) continue;
      rows.push([pkg.name, name, range, maxSatisfying(published, range) ?? "none", paint.yellow(latest)]);
    }
  }
  if (rows.length === 0) return { lines: ["Everything is current."] };
  const heading = ["Package", "Dependency", "Range", "Allowed", "Latest"].map((title) => paint.bold(title));
  return { lines: aligned([heading, ...rows]) };
}
