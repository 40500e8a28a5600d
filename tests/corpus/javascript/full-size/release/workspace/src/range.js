import { ReleaseError } from "./error.js";
import { compareVersions, parseVersion } from "./version.js";

const TERM = /^(\^|~|[<>]=?|=)?v?(\d+|[x*])(?:\.(\d+|[x*]))?(?:\.(\d+|[x*]))?(-[\w.-]+)?$/;

const ACCEPTS = {
  "=": (order) => order === 0,
  ">": (order) => order > 0,
  ">=": (order) => order >= 0,
  "<": (order) => order < 0,
  "<=": (order) => order <= 0,
};

function ceiling(parts, position) {
  const [major, minor = 0, patch = 0] = [...parts.slice(0, position), parts[position] + 1];
  return { major, minor, patch, pre: [] };
}

function comparators(term) {
  const found = TERM.exec(term);
  if (!found) throw new ReleaseError(`Cannot read the range "${term}"`);
  const [, operator = "=", ...rest] = found;
  const parts = rest.slice(0, 3).map(Number).filter(Number.isInteger);
  if (parts.length === 0) return [];

  const floor = parseVersion([...parts, 0, 0].slice(0, 3).join(".") + (rest[3] ?? ""));
  const between = (position) => [
    [">=", floor],
    ["<", ceiling(parts, position)],
  ];
  if (operator === "^") {
    const significant = parts.findIndex((part) => part > 0);
    return between(significant < 0 ? parts.length - 1 : significant);
  }
  if (operator === "~") return between(Math.min(1, parts.length - 1));
  if (operator === "=" && parts.length < 3) return between(parts.length - 1);
  return [[operator, floor]];
}

/** Alternatives, each a list of [operator, version] that must all hold. */
export function parseRange(range) {
  return range.split("||").map((alternative) => alternative.trim().split(/\s+/).flatMap(comparators));
}

export function satisfies(text, range) {
  const version = parseVersion(text);
  const sameCore = (other) => compareVersions({ ...other, pre: [] }, { ...version, pre: [] }) === 0;
  return parseRange(range).some((all) => {
    if (version.pre.length && !all.some(([, bound]) => bound.pre.length && sameCore(bound))) return false;
    return all.every(([operator, bound]) => ACCEPTS[operator](compareVersions(version, bound)));
  });
}

export function maxSatisfying(versions, range) {
  const allowed = versions.filter((version) => satisfies(version, range));
  return allowed.sort((a, b) => compareVersions(parseVersion(a), parseVersion(b))).at(-1) ?? null;
}
