import { at } from "../buffer.js";

export function basics(editor) {
  const { buffer } = editor;

  const toRow = (row) => {
    if (row < 0 || row > buffer.lastRow) return;
    editor.select(at(row, Math.min(editor.end.col, buffer.lines[row].length)));
  };

  editor.bind("char", (key) => editor.insert(key));
  editor.bind("Enter", () => editor.insert("\n"));

  editor.bind("Backspace", () => {
    const start = editor.collapsed ? buffer.positionOf(editor.offsets[0] - 1) : editor.start;
    editor.replace(start, editor.end, "");
  });

  editor.bind("Delete", () => {
    const end = editor.collapsed ? buffer.positionOf(editor.offsets[1] + 1) : editor.end;
    editor.replace(editor.start, end, "");
  });

  editor.bind("ArrowLeft", () => editor.selectOffsets(editor.offsets[0] - Number(editor.collapsed)));
  editor.bind("ArrowRight", () => editor.selectOffsets(editor.offsets[1] + Number(editor.collapsed)));
  editor.bind("ArrowUp", () => toRow(editor.start.row - 1));
  editor.bind("ArrowDown", () => toRow(editor.end.row + 1));
  editor.bind("Ctrl+a", () => editor.selectOffsets(0, editor.value.length));
}
