import { leadingSpace, lineAt, splitLines } from "./state.js";

export function step(direction) {
  return ({ text, from, to }) => {
    if (from !== to) return { select: [direction < 0 ? from : to] };
    return { select: [Math.max(0, Math.min(text.length, from + direction))] };
  };
}

export function vertical(direction) {
  return ({ text, from }) => {
    const line = lineAt(text, from);
    const target = splitLines(text)[line.number - 1 + direction];
    if (!target) return { select: [direction < 0 ? 0 : text.length] };
    return { select: [Math.min(target.end, target.start + from - line.start)] };
  };
}

export function smartHome({ text, from }) {
  const line = lineAt(text, from);
  const first = line.start + leadingSpace(line.text).length;
  return { select: [from === first ? line.start : first] };
}

export function lineEnd({ text, to }) {
  return { select: [lineAt(text, to).end] };
}

export function deleteBackward({ from, to }) {
  if (to === 0) return null;
  return { changes: [{ from: from === to ? from - 1 : from, to }] };
}

export function duplicateLine({ text, from }) {
  const line = lineAt(text, from);
  return { changes: [{ from: line.start, insert: `${line.text}\n` }] };
}
