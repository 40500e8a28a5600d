const NAME = /^(@[a-z0-9-]+\/)?[a-z0-9][a-z0-9._-]*$/;

function* findings(repo) {
  const users = new Map();
  for (const pkg of repo.packages) {
    if (!NAME.test(pkg.name)) yield `${pkg.name}: the registry will refuse this name`;
    for (const [name, spec] of Object.entries(pkg.dependencies)) {
      const sibling = repo.find(name);
      if (sibling?.private && !pkg.private) yield `${pkg.name}: is public but needs the private ${name}`;
      if (/^(file|link):/.test(spec)) yield `${pkg.name}: ${name} points at a folder`;
      if (!sibling) users.set(name, new Set([...(users.get(name) ?? []), spec]));
    }
  }
  for (const [name, specs] of users) {
    if (specs.size > 1) yield `${name}: asked for as ${[...specs].join(" and as ")}`;
  }
  for (const commit of repo.commits) {
    const claimed = repo.packages.some((pkg) => repo.commitsIn(pkg).includes(commit));
    if (!claimed && commit.type === "feat") yield `${commit.id.slice(0, 7)}: a feature that touches no package`;
  }
}

export function doctor(repo, { paint }) {
  const lines = [...findings(repo)].map((finding) => `${paint.yellow("!")} ${finding}`);
  return lines.length ? { code: 1, lines } : { lines: ["No problems found."] };
}
