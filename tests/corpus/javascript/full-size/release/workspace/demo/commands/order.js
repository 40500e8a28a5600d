import { publishWaves, withDependents } from "../../src/index.js";
import { needsOf } from "../repo.js";

export function order(repo, { names, paint }) {
  for (const name of names) repo.require(name);
  const chosen = names.length ? withDependents(repo.packages, names, needsOf) : repo.packages;
  const label = (name) => (repo.find(name).private ? paint.dim(`(${name})`) : name);
  const lines = publishWaves(chosen, needsOf).map((wave, i) => `${i + 1}. ${wave.map(label).join(", ")}`);
  return { lines };
}
