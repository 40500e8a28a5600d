import assert from "node:assert/strict";
import { test } from "node:test";
import { every, pageOf } from "./publish.js";

const page = (...headings) => pageOf("title: Ink\ndate: 2025-02-01", headings.join("\n\n"));
const nav = (html) => /<nav class="toc"[^>]*>([^]*?)<\/nav>/.exec(html)?.[1];
const shape = (html) => nav(html).replace(/<\/?(a|li)\b[^>]*>/g, "").replace(/<ol>/g, "(").replace(/<\/ol>/g, ")");
const ids = (html) => every(html, /<h\d id="([^"]+)"/g);

test("contents: headings get anchors", () => {
  assert.deepEqual(ids(page("## Setting Type!", "## Café & *crème*")), ["setting-type", "cafe-creme"]);
});

test("contents: repeated headings are numbered", () => {
  assert.deepEqual(ids(page("## Notes", "## Notes", "## Notes")), ["notes", "notes-2", "notes-3"]);
});

test("contents: entries link to the anchors", () => {
  assert.deepEqual(every(nav(page("## A", "## B")), /href="([^"]+)"/g), ["#a", "#b"]);
});

test("contents: subheadings nest", () => {
  assert.equal(shape(page("## A", "### B", "### C", "## D")), "(A(BC)D)");
});

test("contents: fourth-level headings are left out", () => {
  assert.equal(shape(page("## A", "#### B", "## C")), "(AC)");
});

test("contents: one heading needs no list", () => {
  assert.equal(nav(page("## A")), undefined);
});
