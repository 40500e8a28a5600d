import { at } from "../buffer.js";

function moveLine(editor, direction) {
  const { lines, lastRow } = editor.buffer;
  const { row, col } = editor.start;
  const upper = Math.min(row, row + direction);
  if (upper < 0 || upper >= lastRow) return;
  editor.replace(at(upper, 0), at(upper + 1, lines[upper + 1].length), `${lines[upper + 1]}\n${lines[upper]}`);
  editor.select(at(row + direction, col));
}

function joinLines(editor) {
  const { buffer } = editor;
  const { row } = editor.start;
  if (row === buffer.lastRow) return;
  const seam = at(row, buffer.lines[row].trimEnd().length);
  editor.replace(seam, at(row + 1, Math.max(0, buffer.depth(row + 1))), " ");
  editor.select(seam);
}

export function lineTools(editor) {
  editor.bind("Alt+ArrowUp", () => moveLine(editor, -1));
  editor.bind("Alt+ArrowDown", () => moveLine(editor, 1));
  editor.bind("Ctrl+j", () => joinLines(editor));
}
