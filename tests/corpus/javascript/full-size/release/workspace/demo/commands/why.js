import { needsOf } from "../repo.js";

function routes(repo, from, target, trail = []) {
  if (trail.includes(from)) return [];
  const here = [...trail, from];
  if (from === target) return [here];
  const pkg = repo.find(from);
  return pkg ? needsOf(pkg).flatMap((need) => routes(repo, need, target, here)) : [];
}

export function why(repo, { names: [from, target], paint }) {
  if (!target) return { code: 2, lines: ["Usage: why PACKAGE DEPENDENCY"] };
  const found = routes(repo, repo.require(from).name, target).sort((a, b) => a.length - b.length);
  if (found.length === 0) return { code: 1, lines: [`${from} does not use ${target}.`] };
  return { lines: found.map((route) => route.join(paint.dim(" > "))) };
}
