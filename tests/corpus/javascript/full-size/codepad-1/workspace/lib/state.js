import { plainText } from "./languages.js";

export function createState({ text = "", from = 0, to = from, language = plainText, snippets = {} } = {}) {
  return { text, from, to, language, snippets, folds: [], fields: null };
}

export function splitLines(text) {
  let start = 0;
  return text.split("\n").map((content, index) => {
    const line = { number: index + 1, start, end: start + content.length, text: content };
    start = line.end + 1;
    return line;
  });
}

export function lineAt(text, offset) {
  return splitLines(text).find((line) => offset <= line.end);
}

/** The lines a selection touches. Ending at the very start of a line leaves it out. */
export function selectedLines({ text, from, to }) {
  const last = to > from ? to - 1 : to;
  return splitLines(text).filter((line) => line.end >= from && line.start <= last);
}

export const leadingSpace = (text) => /^[ \t]*/.exec(text)[0];

/** Where an offset ends up. With `side` -1 it stays in front of text inserted right at it. */
export function mapOffset(offset, changes, side = 1) {
  let shift = 0;
  for (const { from, to = from, insert = "" } of changes) {
    if (offset < from || (offset === from && side < 0)) break;
    if (offset < to) return from + shift;
    shift += insert.length - (to - from);
  }
  return offset + shift;
}

/** An edit is `{ changes, select, ...state }`, with its changes in document order. */
export function applyEdit(state, { changes = [], select, ...rest }) {
  const text = changes.reduceRight(
    (current, { from, to = from, insert = "" }) => current.slice(0, from) + insert + current.slice(to),
    state.text,
  );
  const [from, to = from] = select ?? [mapOffset(state.from, changes), mapOffset(state.to, changes)];
  const fields = state.fields && {
    active: state.fields.active,
    ranges: state.fields.ranges.map(([start, end]) => [mapOffset(start, changes, -1), mapOffset(end, changes)]),
  };
  const folds = state.folds.map((offset) => mapOffset(offset, changes));
  return { ...state, text, from, to, folds, fields, ...rest };
}

export function replaceSelection(state, insert, caret = insert.length) {
  return { changes: [{ from: state.from, to: state.to, insert }], select: [state.from + caret] };
}
