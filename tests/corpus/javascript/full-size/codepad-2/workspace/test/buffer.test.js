import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { CodeEditor, LineBuffer, standardPlugins } from "../src/index.js";

describe("LineBuffer", () => {
  it("converts offsets both ways", () => {
    const buffer = new LineBuffer("ab\ncde\n");
    for (let offset = 0; offset <= 7; offset += 1) {
      assert.equal(buffer.offsetOf(buffer.positionOf(offset)), offset);
    }
  });

  it("splices across lines", () => {
    const buffer = new LineBuffer("one\ntwo\nthree");
    const after = buffer.splice({ row: 0, col: 1 }, { row: 2, col: 3 }, "x\ny");
    assert.equal(String(buffer), "ox\nyee");
    assert.deepEqual(after, { row: 1, col: 1 });
  });
});

describe("standard plugins", () => {
  const editorWith = (text) => new CodeEditor(text, { mode: "python" }).use(...standardPlugins());

  it("comments a line", () => {
    const editor = editorWith("x = 1");
    editor.press({ key: "/", ctrlKey: true });
    assert.equal(editor.value, "# x = 1");
  });

  it("moves a line down", () => {
    const editor = editorWith("a\nb");
    editor.press({ key: "ArrowDown", altKey: true });
    assert.equal(editor.value, "b\na");
  });
});
