import assert from "node:assert/strict";
import test from "node:test";
import { history, tool } from "./tool.js";

const cases = [
  ["a fix is a patch", "1.2.3", ["fix: a"], "1.2.4"],
  ["a feature outranks a fix", "1.2.3", ["fix: a", "feat: b", "perf: c"], "1.3.0"],
  ["a breaking change is a major", "1.2.3", ["refactor!: a"], "2.0.0"],
  ["chores release nothing", "1.2.3", ["chore: a", "docs: b"], "unchanged"],
  ["a prerelease is finished", "1.3.0-beta.2", ["feat: a"], "1.3.0"],
  ["before 1.0 a breaking change is a minor", "0.4.2", ["feat!: a"], "0.5.0"],
  ["before 1.0 a feature is a patch", "0.4.2", ["feat: a"], "0.4.3"],
  ["a channel starts at zero", "1.2.3", ["feat: a"], "1.3.0-beta.0", "beta"],
  ["a channel counts up", "1.3.0-beta.9", ["fix: a"], "1.3.0-beta.10", "beta"],
  ["a new channel starts again", "1.3.0-beta.4", ["fix: a"], "1.3.0-rc.0", "rc"],
];

for (const [name, version, messages, expected, channel] of cases) {
  test(`versions / ${name}`, () => {
    const snapshot = { packages: [{ name: "a", version }], commits: history(...messages) };
    const [line] = tool(snapshot, "next", ...(channel ? ["--pre", channel] : [])).lines;
    assert.equal(line.split(" ").at(-1), expected);
  });
}
