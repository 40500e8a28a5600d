import { readFileSync } from "node:fs";
import { ReleaseError, parseCommit } from "../src/index.js";

export const needsOf = (pkg) => Object.keys(pkg.dependencies);

export class Repo {
  static read(file = new URL("snapshot.json", import.meta.url)) {
    let text;
    try {
      text = readFileSync(file, "utf8");
    } catch (error) {
      throw new ReleaseError(`Cannot open ${file} (${error.code})`);
    }
    return new Repo(JSON.parse(text));
  }

  constructor({ packages = [], commits = [], registry = {}, tags = [] }) {
    this.packages = packages.map((pkg) => ({ dir: `packages/${pkg.name}`, dependencies: {}, ...pkg }));
    this.registry = registry;
    this.tags = tags;
    this.commits = commits.map(({ id, message, files = [] }) => ({ ...parseCommit(message, id), message, files }));
  }

  find(name) {
    return this.packages.find((pkg) => pkg.name === name);
  }

  require(name) {
    const pkg = this.find(name);
    if (!pkg) throw new ReleaseError(`No package is called ${name}`);
    return pkg;
  }

  commitsIn(pkg) {
    return this.commits.filter((commit) => commit.files.some((file) => file.startsWith(`${pkg.dir}/`)));
  }
}
