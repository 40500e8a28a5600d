import { parseSnippet, splitLines } from "../../lib/index.js";
import { escape, plural, tag } from "./html.js";

export function snippetHelp(snippets) {
  const entries = Object.entries(snippets)
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([trigger, template]) => {
      const preview = parseSnippet(template).text.replace(/\s*\n\s*/g, " ");
      return tag("dt", {}, tag("kbd", {}, trigger)) + tag("dd", {}, escape(preview));
    });
  return tag("dl", {}, entries);
}

export function minimap({ state }) {
  const lines = splitLines(state.text);
  const bars = lines
    .filter((line) => line.text.trim())
    .map((line) =>
      tag("rect", {
        x: line.text.search(/\S/),
        y: line.number * 3,
        width: Math.min(80, line.text.trim().length),
        height: 2,
      }),
    );
  return tag("svg", { width: 80, height: lines.length * 3 + 3, fill: "currentColor", opacity: 0.4 }, bars);
}

const RULES = [
  [/\s+$/, "trailing space"],
  [/\b(\w+) \1\b/i, "repeated word"],
  [/(?<=^.{80})./, "longer than 80 characters"],
  [/\bTODO\b/, "unfinished note"],
];

export function lintPanel({ state }) {
  const warnings = [];
  for (const line of splitLines(state.text)) {
    for (const [pattern, message] of RULES) {
      const column = line.text.search(pattern);
      if (column >= 0) warnings.push(tag("li", {}, `${line.number}:${column + 1} ${message}`));
    }
  }
  return tag("details", { open: "" }, tag("summary", {}, plural(warnings.length, "warning")), tag("ul", {}, warnings));
}
