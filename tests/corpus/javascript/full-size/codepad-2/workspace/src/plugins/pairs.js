import { at } from "../buffer.js";
import { scanLine } from "../modes.js";

const OPEN = "([{\"'`";
const CLOSE = ")]}\"'`";

const closerFor = (char) => (char ? CLOSE[OPEN.indexOf(char)] : undefined);

function onCharacter(editor, key) {
  const closer = closerFor(key);
  const [from, to] = editor.offsets;
  if (!editor.collapsed) {
    if (!closer) return false;
    editor.replace(editor.end, editor.end, closer);
    editor.replace(editor.start, editor.start, key);
    return editor.selectOffsets(from + 1, to + 1);
  }
  if (CLOSE.includes(key) && editor.textAfter.startsWith(key)) return editor.selectOffsets(from + 1);
  const touchesWord = /^\w/.test(editor.textAfter) || (closer === key && /\w$/.test(editor.textBefore));
  if (!closer || touchesWord) return false;
  editor.insert(key + closer);
  return editor.selectOffsets(from + 1);
}

function onBackspace(editor) {
  const closer = closerFor(editor.textBefore.at(-1));
  if (!editor.collapsed || !closer || !editor.textAfter.startsWith(closer)) return false;
  const { row, col } = editor.start;
  return editor.replace(at(row, col - 1), at(row, col + 1), "");
}

function partners(editor) {
  const all = editor.buffer.lines.flatMap((line, row) =>
    scanLine(line, editor.mode)
      .filter((piece) => piece.kind === "bracket")
      .map(({ col, text }) => ({ row, col, sign: OPEN.includes(text) ? 1 : -1 })),
  );
  const { row, col } = editor.start;
  const origin = all.findLastIndex((item) => item.row === row && (item.col === col || item.col === col - 1));
  if (origin < 0 || !editor.collapsed) return [];
  let balance = 0;
  for (let index = origin; all[index]; index += all[origin].sign) {
    balance += all[index].sign;
    if (balance === 0) return [all[origin], all[index]];
  }
  return [];
}

export function pairs(editor) {
  editor.bind("char", (key) => onCharacter(editor, key));
  editor.bind("Backspace", () => onBackspace(editor));
  editor.matchedBrackets = () => partners(editor);
}
