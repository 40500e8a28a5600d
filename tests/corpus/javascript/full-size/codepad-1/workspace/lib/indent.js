import { leadingSpace, lineAt, replaceSelection, selectedLines } from "./state.js";

const unit = (state) => " ".repeat(state.language.indentWidth);

export function newline(state) {
  const line = lineAt(state.text, state.from);
  const before = state.text.slice(line.start, state.from);
  const base = `\n${leadingSpace(before)}`;
  if (!state.language.opensBlock.test(before)) return replaceSelection(state, base);
  const inner = base + unit(state);
  const closes = /[}\])]/.test(state.text.charAt(state.to));
  return replaceSelection(state, closes ? inner + base : inner, inner.length);
}

export function indentMore(state) {
  if (state.from === state.to) {
    const width = state.language.indentWidth;
    const column = state.from - lineAt(state.text, state.from).start;
    return replaceSelection(state, " ".repeat(width - (column % width)));
  }
  const changes = selectedLines(state)
    .filter((line) => line.text)
    .map((line) => ({ from: line.start, insert: unit(state) }));
  return { changes };
}

export function indentLess(state) {
  const changes = selectedLines(state).map((line) => ({
    from: line.start,
    to: line.start + Math.min(leadingSpace(line.text).length, state.language.indentWidth),
  }));
  return { changes };
}
