import assert from "node:assert/strict";
import { test } from "node:test";
import { every, pageOf, post, publish } from "./publish.js";

const tags = (page) => every(page, /rel="tag"[^>]*>([^<]+)/g);

test("frontmatter: a quoted title keeps its colon and hash", () => {
  assert.match(pageOf('title: "Ink: issue #4"\ndate: 2025-02-01'), /<h1>Ink: issue #4<\/h1>/);
});

test("frontmatter: comments are dropped", () => {
  assert.match(pageOf("# note\ntitle: Ink # working title\ndate: 2025-02-01"), /<h1>Ink<\/h1>/);
});

test("frontmatter: dates are dates", () => {
  assert.match(pageOf("title: Ink\ndate: 2025-02-01"), /1 February 2025/);
});

test("frontmatter: an inline list", () => {
  assert.deepEqual(tags(pageOf('title: Ink\ndate: 2025-02-01\ntags: [type, "ink, black"]')), ["type", "ink, black"]);
});

test("frontmatter: a block list", () => {
  assert.deepEqual(tags(pageOf("title: Ink\ntags:\n  - type\n  - paper\ndate: 2025-02-01")), ["type", "paper"]);
});

test("frontmatter: false is not a string", () => {
  assert.ok(pageOf("title: Ink\ndate: 2025-02-01\ndraft: false"));
});

test("frontmatter: a missing title names the file", () => {
  assert.throws(() => publish({ "one.md": post("date: 2025-02-01") }), /one\.md.*title/);
});

test("frontmatter: an unclosed block is an error", () => {
  assert.throws(() => publish({ "one.md": "---\ntitle: Ink\n" }), /not closed/);
});
