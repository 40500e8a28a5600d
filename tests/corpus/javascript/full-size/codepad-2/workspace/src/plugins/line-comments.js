import { at } from "../buffer.js";

function comment(editor, rows, token) {
  const col = Math.min(...rows.map((row) => editor.buffer.depth(row)));
  for (const row of rows) editor.replace(at(row, col), at(row, col), `${token} `);
}

function uncomment(editor, rows, token) {
  for (const row of rows) {
    const col = editor.buffer.depth(row);
    const gap = editor.buffer.lines[row][col + token.length] === " " ? 1 : 0;
    editor.replace(at(row, col), at(row, col + token.length + gap), "");
  }
}

export function lineComments(editor) {
  editor.toggleComment = () => {
    const { buffer, mode } = editor;
    const rows = editor.selectedRows.filter((row) => buffer.depth(row) >= 0);
    if (!mode.comment || rows.length === 0) return false;
    const commented = rows.every((row) => buffer.lines[row].startsWith(mode.comment, buffer.depth(row)));
    (commented ? uncomment : comment)(editor, rows, mode.comment);
    return true;
  };
  editor.bind("Ctrl+/", editor.toggleComment);
}
