export { ReleaseError } from "./error.js";
export { parseCommit } from "./commit.js";
export { compareVersions, formatVersion, parseVersion } from "./version.js";
export { LEVELS, bump, levelFor } from "./bump.js";
export { maxSatisfying, parseRange, satisfies } from "./range.js";
export { publishWaves, withDependents } from "./graph.js";
export { draftNotes } from "./notes.js";
export { tagFor, taggedVersions } from "./tags.js";
