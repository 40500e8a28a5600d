import { at } from "../buffer.js";

const spaces = (count) => " ".repeat(count);

function breakLine(editor) {
  const { textBefore, textAfter, mode } = editor;
  const level = textBefore.length - textBefore.trimStart().length;
  const last = textBefore.trimEnd().at(-1);
  const deeper = last !== undefined && mode.blockOpeners.includes(last);
  editor.insert(`\n${spaces(deeper ? level + mode.tabSize : level)}`);
  if (deeper && /^[)\]}]/.test(textAfter)) {
    const inside = editor.start;
    editor.insert(`\n${spaces(level)}`);
    editor.select(inside);
  }
}

function shiftRight(editor) {
  const { tabSize } = editor.mode;
  if (editor.collapsed) {
    editor.insert(spaces(tabSize - (editor.start.col % tabSize)));
    return;
  }
  for (const row of editor.selectedRows) {
    if (editor.buffer.depth(row) >= 0) editor.replace(at(row, 0), at(row, 0), spaces(tabSize));
  }
}

function shiftLeft(editor) {
  for (const row of editor.selectedRows) {
    const width = Math.min(editor.buffer.depth(row), editor.mode.tabSize);
    if (width > 0) editor.replace(at(row, 0), at(row, width), "");
  }
}

export function indentation(editor) {
  editor.bind("Enter", () => breakLine(editor));
  editor.bind("Tab", () => shiftRight(editor));
  editor.bind("Shift+Tab", () => shiftLeft(editor));
}
