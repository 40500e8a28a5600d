import { tokenize } from "../../lib/index.js";
import { classes, escape, plural, tag } from "./html.js";

// Cut the line wherever its styling changes.
function runs(line, edges) {
  const inside = edges.filter((edge) => edge > line.start && edge < line.end);
  const cuts = [...new Set([line.start, ...inside, line.end])].sort((a, b) => a - b);
  return cuts.slice(1).map((end, index) => [cuts[index], end]);
}

function content(line, state, tokens, pair) {
  const edges = [
    state.from,
    state.to,
    ...tokens.flatMap((token) => [token.from, token.to]),
    ...pair.flatMap((offset) => [offset, offset + 1]),
  ];
  return runs(line, edges).map(([from, to]) => {
    const token = tokens.find((candidate) => candidate.from <= from && to <= candidate.to);
    const attributes = {
      class: classes(token?.type, from >= state.from && to <= state.to && "selected"),
      "data-match": pair.includes(from) ? from : null,
    };
    return tag("span", attributes, escape(state.text.slice(from, to)));
  });
}

function foldButton(line) {
  if (!line.foldable) return "  ";
  const attributes = {
    class: "fold",
    "data-fold": line.number,
    "aria-expanded": String(!line.hidden),
  };
  return tag("button", attributes, line.hidden ? "▸ " : "▾ ");
}

export function renderEditor(editor) {
  const { state, lines, bracketPair } = editor;
  const tokens = tokenize(state.text, state.language);
  const digits = String(lines.at(-1).number).length;
  const rows = lines.map((line) =>
    tag(
      "div",
      { "data-line": line.number, class: classes(line.start <= state.to && state.to <= line.end && "current") },
      tag("span", { class: "number-gutter" }, String(line.number).padStart(digits)),
      foldButton(line),
      content(line, state, tokens, bracketPair),
      line.hidden ? tag("span", { class: "comment" }, ` … ${plural(line.hidden, "line")}`) : "",
    ),
  );
  return tag("div", { class: "editor", role: "textbox", "aria-readonly": String(editor.readOnly) }, rows);
}
