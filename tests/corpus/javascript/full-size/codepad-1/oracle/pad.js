import path from "node:path";
import { pathToFileURL } from "node:url";

const demo = await import(pathToFileURL(path.join(process.cwd(), "demo", "index.js")));

// Documents are written with ¦ for the caret, or « and » around a selection.
export function pad(page, marked) {
  const start = marked.search(/[¦«]/);
  const end = marked.includes("»") ? marked.indexOf("»") - 1 : start;
  const view = demo.open(page, {
    value: marked.replace(/[¦«»]/g, ""),
    selectionStart: Math.max(0, start),
    selectionEnd: Math.max(0, end),
  });
  const numbers = (pattern) => [...view.html().matchAll(pattern)].map((match) => Number(match[1]));
  const self = {
    press(...chords) {
      for (const chord of chords) {
        view.keydown({ key: chord.split("+").at(-1), ctrlKey: chord.includes("Ctrl+"), shiftKey: chord.includes("Shift+") });
      }
      return self;
    },
    type(text) {
      for (const key of text) view.keydown({ key, ctrlKey: false, shiftKey: false });
      return self;
    },
    gutter(line) {
      view.gutterClick(line);
      return self;
    },
    get text() {
      const { value, selectionStart: from, selectionEnd: to } = view.field();
      const middle = from === to ? "¦" : `«${value.slice(from, to)}»`;
      return value.slice(0, from) + middle + value.slice(to);
    },
    lines: () => numbers(/data-line="(\d+)"/g),
    foldable: () => numbers(/data-fold="(\d+)"/g),
    matched: () => numbers(/data-match="(\d+)"/g),
  };
  return self;
}
