import assert from "node:assert/strict";
import test from "node:test";
import { history, tool } from "./tool.js";

const cases = [
  ["type and subject", "fix: stop the leak", "fix - stop the leak"],
  ["a scope", "feat(api): add paging", "feat api add paging"],
  ["an upper-case type", "FIX: typo", "fix - typo"],
  ["a free-form message", "Tidy things up", "other - Tidy things up"],
  ["an exclamation mark", "feat!: drop v1", "feat - drop v1 [breaking: drop v1]"],
  ["a breaking footer over two lines", "fix: x\n\nBREAKING CHANGE: ids are\nstrings", "fix - x [breaking: ids are strings]"],
  ["closed issues", "fix: x\n\nSome prose.\n\nCloses #4, #9\nFixes: #4", "fix - x [closes #4, #9]"],
  ["a mention that closes nothing", "fix: x\n\nRefs #4", "fix - x"],
  ["git's own revert message", 'Revert "feat: y"\n\nThis reverts commit abc.', "revert - feat: y"],
];

for (const [name, message, expected] of cases) {
  test(`commits / reads ${name}`, () => {
    assert.deepEqual(tool({ commits: history(message) }, "log").lines, [`c0 ${expected}`]);
  });
}
