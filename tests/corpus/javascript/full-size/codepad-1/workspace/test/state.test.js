import assert from "node:assert/strict";
import test from "node:test";
import { Editor, deleteLines, foldRegions, javascript, parseSnippet, tokenize, transform } from "../lib/index.js";
import { mapOffset } from "../lib/state.js";

test("offsets move past earlier insertions only", () => {
  const changes = [{ from: 2, insert: "xy" }];
  assert.deepEqual([1, 2, 3].map((offset) => mapOffset(offset, changes)), [1, 4, 5]);
  assert.equal(mapOffset(2, changes, -1), 2);
});

test("an offset inside a deletion goes to its start", () => {
  assert.equal(mapOffset(4, [{ from: 2, to: 7 }]), 2);
});

test("a read-only editor moves but does not change", () => {
  const editor = new Editor({ text: "abc", readOnly: true });
  editor.handleKey({ key: "x" });
  editor.handleKey({ key: "End" });
  assert.deepEqual([editor.state.text, editor.state.from], ["abc", 3]);
});

test("listeners can leave", () => {
  const editor = new Editor();
  let calls = 0;
  const stop = editor.onUpdate(() => (calls += 1));
  editor.handleKey({ key: "a" });
  stop();
  editor.handleKey({ key: "b" });
  assert.equal(calls, 1);
});

test("deleting the last line takes its line break", () => {
  const editor = new Editor({ text: "a\nb", from: 3 });
  editor.run(deleteLines);
  assert.equal(editor.state.text, "a");
});

test("transform falls back to the word at the caret", () => {
  const editor = new Editor({ text: "one two", from: 5 });
  editor.run(transform((word) => word.toUpperCase()));
  assert.equal(editor.state.text, "one TWO");
});

test("a comment marker in a string is not a comment", () => {
  assert.deepEqual(tokenize('"http://x"', javascript).map((token) => token.type), ["string"]);
});

test("regions nest", () => {
  assert.deepEqual([...foldRegions("a\n b\n  c\nd")], [[1, 3], [2, 3]]);
});

test("a snippet without $0 ends at its end", () => {
  assert.deepEqual(parseSnippet("${1:x} = 1").ranges, [[0, 1], [5, 5]]);
});
