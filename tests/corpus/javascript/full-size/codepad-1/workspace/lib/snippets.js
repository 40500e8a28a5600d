import { leadingSpace, lineAt } from "./state.js";

const FIELD = /\$\{(\d+):([^}]*)\}|\$(\d+)/g;

/** Reads `${1:label}` and `$0`. The ranges come back in visiting order, `$0` last. */
export function parseSnippet(template) {
  const fields = [];
  let removed = 0;
  const text = template.replace(FIELD, (whole, number, label = "", bare, index) => {
    const start = index - removed;
    fields.push({ order: Number(number ?? bare) || Infinity, range: [start, start + label.length] });
    removed += whole.length - label.length;
    return label;
  });
  if (!fields.some((field) => field.order === Infinity)) {
    fields.push({ order: Infinity, range: [text.length, text.length] });
  }
  return { text, ranges: fields.sort((a, b) => a.order - b.order).map((field) => field.range) };
}

function visit(ranges, active) {
  return { select: ranges[active], fields: active < ranges.length - 1 ? { ranges, active } : null };
}

export function expandSnippet(state) {
  if (state.from !== state.to) return null;
  const line = lineAt(state.text, state.from);
  const trigger = /\w*$/.exec(state.text.slice(line.start, state.from))[0];
  if (!Object.hasOwn(state.snippets, trigger)) return null;
  const from = state.from - trigger.length;
  const template = state.snippets[trigger].replaceAll("\n", `\n${leadingSpace(line.text)}`);
  const { text, ranges } = parseSnippet(template);
  const placed = ranges.map((range) => range.map((offset) => from + offset));
  return { changes: [{ from, to: state.from, insert: text }], ...visit(placed, 0) };
}

export function moveField(direction) {
  return ({ fields }) => fields && visit(fields.ranges, Math.max(0, fields.active + direction));
}

export function leaveSnippet({ fields }) {
  return fields && { fields: null };
}
