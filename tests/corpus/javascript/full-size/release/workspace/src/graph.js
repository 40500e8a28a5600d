import { ReleaseError } from "./error.js";

function findCycle(waiting) {
  const trail = [];
  let name = [...waiting.keys()].sort()[0];
  while (!trail.includes(name)) {
    trail.push(name);
    name = waiting.get(name).find((need) => waiting.has(need));
  }
  return [...trail.slice(trail.indexOf(name)), name];
}

/**
 * Groups of packages that can go out together, dependencies first.
 * @param {(pkg: object) => string[]} needsOf names outside `packages` are ignored
 */
export function publishWaves(packages, needsOf) {
  const waiting = new Map(packages.map((pkg) => [pkg.name, needsOf(pkg)]));
  const waves = [];
  while (waiting.size > 0) {
    const ready = [...waiting]
      .filter(([, needs]) => !needs.some((need) => waiting.has(need)))
      .map(([name]) => name)
      .sort();
    if (ready.length === 0) {
      throw new ReleaseError("Packages depend on each other", { cycle: findCycle(waiting) });
    }
    for (const name of ready) waiting.delete(name);
    waves.push(ready);
  }
  return waves;
}

/** The named packages and everything that needs them, however indirectly. */
export function withDependents(packages, names, needsOf) {
  const reached = new Set(names);
  for (const name of reached) {
    for (const pkg of packages) {
      if (needsOf(pkg).includes(name)) reached.add(pkg.name);
    }
  }
  return packages.filter((pkg) => reached.has(pkg.name));
}
