import { html } from "./views/markup.js";

const DECLARATION = /^\s*(?:export\s+)?(class|def|function)\s+(\w+)/;
const ICONS = { class: "◆", def: "ƒ", function: "ƒ" };

export function outline(editor) {
  return () => {
    const found = editor.buffer.lines.flatMap((line, row) => {
      const match = DECLARATION.exec(line);
      return match ? [{ row, kind: match[1], name: match[2] }] : [];
    });
    const here = found.findLast((symbol) => symbol.row <= editor.start.row);
    const items = found.map(
      (symbol) => html`
        <li style="margin-left:${editor.buffer.depth(symbol.row)}ch" aria-current="${symbol === here}">
          ${ICONS[symbol.kind]} ${symbol.name}
        </li>`,
    );
    return html`<nav aria-label="Outline"><ul>${items}</ul></nav>`;
  };
}

export function wordGoal(editor, goal) {
  const count = () => editor.value.match(/[\p{L}\d']+/gu)?.length ?? 0;
  const atStart = count();
  return () => {
    const words = count();
    const minutes = Math.max(1, Math.round(words / 220));
    const added = words - atStart;
    return html`
      <p>
        <progress max="${goal}" value="${Math.min(words, goal)}"></progress>
        ${words} of ${goal} words (${added >= 0 ? "+" : ""}${added} today), a ${minutes} minute read
      </p>`;
  };
}
