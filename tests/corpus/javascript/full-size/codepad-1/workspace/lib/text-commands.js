import { replaceSelection, selectedLines } from "./state.js";

export function wordAt(text, offset) {
  const before = /\w*$/.exec(text.slice(0, offset))[0];
  const after = /^\w*/.exec(text.slice(offset))[0];
  return [offset - before.length, offset + after.length];
}

export function selectWord({ text, from }) {
  const range = wordAt(text, from);
  return range[0] < range[1] ? { select: range } : null;
}

export function selectAll({ text }) {
  return { select: [0, text.length] };
}

export function deleteLines(state) {
  const lines = selectedLines(state);
  const from = lines[0].start;
  const to = lines.at(-1).end;
  const isLast = to === state.text.length;
  return { changes: [isLast ? { from: Math.max(0, from - 1), to } : { from, to: to + 1 }] };
}

export function trimTrailingSpace({ text }) {
  const changes = [...text.matchAll(/[ \t]+$/gm)].map((match) => ({
    from: match.index,
    to: match.index + match[0].length,
  }));
  return changes.length ? { changes } : null;
}

/** Makes a command that rewrites the selection, or the word at the caret. */
export function transform(rewrite) {
  return (state) => {
    const [from, to] = state.from === state.to ? wordAt(state.text, state.from) : [state.from, state.to];
    if (from === to) return null;
    const insert = rewrite(state.text.slice(from, to));
    return { ...replaceSelection({ from, to }, insert), select: [from, from + insert.length] };
  };
}
