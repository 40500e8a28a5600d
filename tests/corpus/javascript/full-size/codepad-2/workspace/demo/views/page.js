import { scanLine } from "../../src/index.js";
import { html } from "./markup.js";

function codeHtml(editor, row, matched) {
  return scanLine(editor.buffer.lines[row], editor.mode).map(({ kind, col, text }) => {
    if (matched.some((bracket) => bracket.row === row && bracket.col === col)) {
      return html`<b data-match="${editor.buffer.offsetOf({ row, col })}">${text}</b>`;
    }
    return kind === "plain" ? text : html`<span class="${kind}">${text}</span>`;
  });
}

function rowHtml(editor, { row, canFold, closed }, matched) {
  const toggle = canFold ? html`<button data-fold="${row + 1}">${closed ? "+" : "−"}</button>` : "";
  return html`
    <tr data-line="${row + 1}" class="${row === editor.end.row ? "active" : ""}">
      <th>${row + 1}</th>
      <td>${toggle}</td>
      <td><code>${codeHtml(editor, row, matched)}${closed ? " ⋯" : ""}</code></td>
    </tr>`;
}

function chordLabel(chord) {
  return chord.replace(/\+(\w)$/, (_, letter) => `+${letter.toUpperCase()}`);
}

function buttonHtml({ label, chord }) {
  return html`<button title="${chord ? `${label} (${chordLabel(chord)})` : label}">${label}</button>`;
}

function caretLabel(editor) {
  if (editor.collapsed) return `${editor.start.row + 1}:${editor.start.col + 1}`;
  const [from, to] = editor.offsets;
  const rows = editor.selectedRows.length;
  return rows > 1 ? `${rows} lines selected` : `${to - from} selected`;
}

export function pageHtml({ page, editor, toolbar, panel }) {
  const matched = editor.matchedBrackets();
  const rows = [...editor.folds.rows()].map((entry) => rowHtml(editor, entry, matched));
  return String(html`
    <article>
      <h1>${page.heading}</h1>
      <div role="toolbar">${toolbar.map(buttonHtml)}</div>
      <table class="code" aria-label="${page.file}">${rows}</table>
      ${panel?.()}
      <small>${page.file} · ${editor.mode.name} · ${caretLabel(editor)}</small>
    </article>`);
}
