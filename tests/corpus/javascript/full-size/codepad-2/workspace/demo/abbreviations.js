import { html } from "./views/markup.js";

function layOut(body, origin) {
  const stops = [];
  let text = "";
  for (const part of body.split(/(\$\{\d:[^}]*\}|\$0)/)) {
    const [, rank, label] = /^\$\{(\d):(.*)\}$/.exec(part) ?? [];
    const from = origin + text.length;
    if (rank) stops.push({ rank: Number(rank), from, to: from + label.length });
    if (part === "$0") stops.push({ rank: 99, from, to: from });
    else text += label ?? part;
  }
  return { text, stops: stops.sort((a, b) => a.rank - b.rank) };
}

export function abbreviations(editor, table) {
  let stops = [];
  let current = 0;

  function goTo(index) {
    current = Math.max(0, index);
    editor.selectOffsets(stops[current].from, stops[current].to);
    if (current === stops.length - 1) stops = [];
  }

  function expand() {
    const [word] = editor.textBefore.match(/\w+$/) ?? [""];
    if (!editor.collapsed || !Object.hasOwn(table, word)) return false;
    const [margin] = editor.textBefore.match(/^\s*/);
    const result = layOut(table[word].join(`\n${margin}`), editor.offsets[0] - word.length);
    editor.replace({ ...editor.start, col: editor.start.col - word.length }, editor.end, result.text);
    stops = result.stops;
    return goTo(0);
  }

  editor.on("change", ({ from, to, text }) => {
    const growth = text.length - (to - from);
    for (const stop of stops) {
      if (stop.from > from) stop.from += growth;
      if (stop.to >= to) stop.to += growth;
    }
  });

  editor.bind("Tab", () => (stops.length ? goTo(current + 1) : expand()));
  editor.bind("Shift+Tab", () => stops.length > 0 && goTo(current - 1));
  editor.bind("Escape", () => {
    stops = [];
  });

  return () => {
    const hint = stops.length ? "Tab for the next field, Escape to stop" : Object.keys(table).join(", ");
    return html`<p class="hint">${hint}</p>`;
  };
}
