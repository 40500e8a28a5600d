import { scanLine } from "../../src/index.js";

const CODES = { keyword: 35, string: 32, comment: 90, bracket: 33 };

const paint = (code, text) => (code ? `\u001b[${code}m${text}\u001b[0m` : text);

export function pageAnsi({ page, editor }) {
  const gutter = String(editor.buffer.lines.length).length;
  const out = [paint(1, page.file), "─".repeat(48)];
  for (const { row, canFold, closed } of editor.folds.rows()) {
    const code = scanLine(editor.buffer.lines[row], editor.mode).map(({ kind, text }) => paint(CODES[kind], text));
    const sign = closed ? "+" : canFold ? "-" : " ";
    out.push(`${paint(90, String(row + 1).padStart(gutter))} ${sign} ${code.join("")}`);
  }
  return out.join("\n");
}
