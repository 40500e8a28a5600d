import { lineAt } from "../../lib/index.js";
import { plural, tag } from "./html.js";

function position({ text, from, to }) {
  const line = lineAt(text, to);
  const where = `Ln ${line.number}, Col ${to - line.start + 1}`;
  return from === to ? where : `${where} (${plural(to - from, "character")})`;
}

function size(text) {
  const bytes = new TextEncoder().encode(text).length;
  return bytes < 1024 ? `${bytes} B` : `${(bytes / 1024).toFixed(1)} kB`;
}

export function statusBar({ state }) {
  const items = [
    position(state),
    `Spaces: ${state.language.indentWidth}`,
    state.language.name,
    size(state.text),
  ];
  if (state.fields) {
    items.push(`Field ${state.fields.active + 1} of ${state.fields.ranges.length - 1}`);
  }
  return tag("footer", { role: "status" }, items.map((item) => tag("span", {}, item)));
}
