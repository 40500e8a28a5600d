import { bump, levelFor } from "../../src/index.js";
import { aligned } from "../terminal.js";

function onChannel(current, target, channel) {
  const prefix = `${target}-${channel}.`;
  const serial = current.startsWith(prefix) ? Number(current.slice(prefix.length)) + 1 : 0;
  return prefix + serial;
}

function proposal(pkg, commits, channel) {
  let level = levelFor(commits);
  if (level === "none") return null;
  if (pkg.version.startsWith("0.")) level = level === "major" ? "minor" : "patch";
  const target = bump(pkg.version, level);
  return channel ? onChannel(pkg.version, target, channel) : target;
}

export function next(repo, { pre, paint }) {
  const rows = repo.packages.map((pkg) => {
    const version = proposal(pkg, repo.commitsIn(pkg), pre);
    return [pkg.name, pkg.version, version ? `-> ${paint.green(version)}` : paint.dim("unchanged")];
  });
  return { lines: aligned(rows) };
}
