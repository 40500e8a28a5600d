import assert from "node:assert/strict";
import test from "node:test";
import { history, tool } from "./tool.js";

const notes = (...messages) =>
  tool({ packages: [{ name: "a", version: "1.0.0" }], commits: history(...messages) }, "notes", "a").lines.slice(1);
const revert = (id) => `Revert "x"\n\nThis reverts commit ${id}.`;

test("notes / grouped by type", () => {
  assert.deepEqual(notes("fix: one", "feat: two", "fix: three"), ["## Added", "- two", "## Fixed", "- one", "- three"]);
});

test("notes / housekeeping is left out", () => {
  assert.deepEqual(notes("chore: one", "docs: two"), ["No notable changes."]);
});

test("notes / breaking changes lead", () => {
  assert.deepEqual(notes("feat: one", "fix: two\n\nBREAKING CHANGE: gone").slice(0, 2), ["## Breaking", "- gone"]);
});

test("notes / entries are ordered by scope", () => {
  assert.deepEqual(notes("fix(ui): one", "fix(api): two", "fix: three").slice(1), ["- three", "- **api:** two", "- **ui:** one"]);
});

test("notes / repeats are merged with their issues", () => {
  assert.deepEqual(notes("fix: one\n\nCloses #1", "fix: one\n\nCloses #2"), ["## Fixed", "- one (#1, #2)"]);
});

test("notes / a commit and its revert cancel out", () => {
  assert.deepEqual(notes("feat: one", revert("c0")), ["No notable changes."]);
});

test("notes / reverting the revert brings it back", () => {
  assert.deepEqual(notes("feat: one", revert("c0"), revert("c1")), ["## Added", "- one"]);
});
