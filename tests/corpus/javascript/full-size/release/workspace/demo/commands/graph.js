import { needsOf } from "../repo.js";

function asDot(repo) {
  const lines = ["digraph packages {", "  rankdir=LR;"];
  for (const pkg of repo.packages) {
    const style = pkg.private ? ", style=dashed" : "";
    lines.push(`  "${pkg.name}" [label="${pkg.name}\\n${pkg.version}"${style}];`);
    for (const need of needsOf(pkg).filter((name) => repo.find(name))) {
      lines.push(`  "${pkg.name}" -> "${need}";`);
    }
  }
  return [...lines, "}"];
}

function branches(repo, pkg, indent, above) {
  const inside = needsOf(pkg).filter((name) => repo.find(name));
  return inside.flatMap((name, i) => {
    const last = i === inside.length - 1;
    const line = `${indent}${last ? "└─" : "├─"} ${name}`;
    if (above.includes(name)) return [`${line} (again)`];
    return [line, ...branches(repo, repo.find(name), indent + (last ? "   " : "│  "), [...above, name])];
  });
}

export function graph(repo, { dot, paint }) {
  if (dot) return { lines: asDot(repo) };
  const needed = new Set(repo.packages.flatMap(needsOf));
  const tops = repo.packages.filter((pkg) => !needed.has(pkg.name));
  return { lines: tops.flatMap((pkg) => [paint.bold(pkg.name), ...branches(repo, pkg, "", [pkg.name])]) };
}
