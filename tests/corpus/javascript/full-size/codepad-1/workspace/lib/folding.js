import { leadingSpace, lineAt, splitLines } from "./state.js";

/** Maps the number of each line that heads a block to the block's last line. */
export function foldRegions(text) {
  const regions = new Map();
  const stack = [];
  for (const line of splitLines(text)) {
    if (!line.text.trim()) continue;
    const depth = leadingSpace(line.text).length;
    while (stack.length && stack.at(-1).depth >= depth) stack.pop();
    for (const header of stack) regions.set(header.number, line.number);
    stack.push({ number: line.number, depth });
  }
  return regions;
}

// A fold is stored as the offset of its header, so edits carry it along.
export function toggleFold(number) {
  return ({ text, folds }) => {
    if (!foldRegions(text).has(number)) return null;
    const others = folds.filter((offset) => lineAt(text, offset).number !== number);
    if (others.length < folds.length) return { folds: others };
    return { folds: [...folds, splitLines(text)[number - 1].start] };
  };
}

export function visibleLines({ text, folds }) {
  const regions = foldRegions(text);
  const closed = new Set(folds.map((offset) => lineAt(text, offset).number));
  const shown = [];
  let hiddenUntil = 0;
  for (const line of splitLines(text)) {
    if (line.number <= hiddenUntil) continue;
    const foldable = regions.has(line.number);
    const hidden = foldable && closed.has(line.number) ? regions.get(line.number) - line.number : 0;
    hiddenUntil = line.number + hidden;
    shown.push({ ...line, foldable, hidden });
  }
  return shown;
}
