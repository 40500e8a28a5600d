import assert from "node:assert/strict";
import { test } from "node:test";
import { articleOf } from "./publish.js";

for (const [name, source, text] of [
  ["double quotes curl", 'a "proof" copy', "a “proof” copy"],
  ["apostrophes curl", "the printer's mark", "the printer’s mark"],
  ["two hyphens make an en dash", "pages 4--9", "pages 4–9"],
  ["three hyphens make an em dash", "wait---no", "wait—no"],
  ["three dots make an ellipsis", "and so...", "and so…"],
  ["prose changes but code does not", "it's `a--b`", "it’s <code>a--b</code>"],
]) {
  test(`typography: ${name}`, () => assert.equal(articleOf(source), `<p>${text}</p>`));
}
