import { ReleaseError } from "./error.js";

const PATTERN = /^v?(\d+)\.(\d+)\.(\d+)(?:-([\w.-]+))?(?:\+[\w.-]+)?$/;

export function parseVersion(text) {
  const found = PATTERN.exec(text.trim());
  if (!found) throw new ReleaseError(`"${text}" is not a version`);
  const [major, minor, patch] = found.slice(1, 4).map(Number);
  const pre = found[4]?.split(".").map((part) => (/^\d+$/.test(part) ? Number(part) : part)) ?? [];
  return { major, minor, patch, pre };
}

export function formatVersion({ major, minor, patch, pre = [] }) {
  return `${major}.${minor}.${patch}${pre.length ? `-${pre.join(".")}` : ""}`;
}

function compareIdentifiers(a, b) {
  if (a === b) return 0;
  if (a === undefined || b === undefined) return a === undefined ? -1 : 1;
  if (typeof a !== typeof b) return typeof a === "number" ? -1 : 1;
  return a < b ? -1 : 1;
}

/** Orders parsed versions, lowest first. */
export function compareVersions(a, b) {
  const core = a.major - b.major || a.minor - b.minor || a.patch - b.patch;
  if (core) return Math.sign(core);
  if (!a.pre.length || !b.pre.length) return Math.sign(b.pre.length - a.pre.length);
  for (let i = 0; i < Math.max(a.pre.length, b.pre.length); i++) {
    const order = compareIdentifiers(a.pre[i], b.pre[i]);
    if (order) return order;
  }
  return 0;
}
