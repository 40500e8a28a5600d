import { leadingSpace, selectedLines } from "./state.js";

function removeMarker(line, marker) {
  const from = line.start + leadingSpace(line.text).length;
  const padded = line.text.trimStart().startsWith(`${marker} `);
  return { from, to: from + marker.length + (padded ? 1 : 0) };
}

/** Uncomments only when every line with something on it is already a comment. */
export function toggleComment(state) {
  const marker = state.language.lineComment;
  const lines = selectedLines(state).filter((line) => line.text.trim());
  if (!marker || lines.length === 0) return null;
  if (lines.every((line) => line.text.trimStart().startsWith(marker))) {
    return { changes: lines.map((line) => removeMarker(line, marker)) };
  }
  const column = Math.min(...lines.map((line) => leadingSpace(line.text).length));
  return { changes: lines.map((line) => ({ from: line.start + column, insert: `${marker} ` })) };
}
