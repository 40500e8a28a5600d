import { compareVersions, parseVersion } from "./version.js";

export const DEFAULT_TAG_FORMAT = "{name}@{version}";

export function tagFor(name, version, format = DEFAULT_TAG_FORMAT) {
  return format.replace("{name}", name).replace("{version}", version);
}

/** The versions of a package that have a tag, newest first. */
export function taggedVersions(tags, name, format = DEFAULT_TAG_FORMAT) {
  const [before, after] = format.replace("{name}", name).split("{version}");
  const versions = [];
  for (const tag of tags) {
    if (!tag.startsWith(before) || !tag.endsWith(after)) continue;
    const text = tag.slice(before.length, tag.length - after.length);
    try {
      versions.push([text, parseVersion(text)]);
    } catch {
      // Tags such as core@latest are not releases.
    }
  }
  return versions.sort(([, a], [, b]) => compareVersions(b, a)).map(([text]) => text);
}
