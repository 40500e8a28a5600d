import { deleteLines, selectAll, selectWord, transform, trimTrailingSpace } from "../lib/index.js";
import { escape, tag } from "./render/html.js";

function nameParts(name) {
  return name
    .replace(/([a-z\d])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .split(/[\s_-]+/)
    .filter(Boolean);
}

const capital = (word) => word[0].toUpperCase() + word.slice(1);

const camelCase = (name) =>
  nameParts(name)
    .map((part, index) => (index ? capital(part) : part))
    .join("");

export const ACTIONS = {
  "Select: everything": selectAll,
  "Select: word": selectWord,
  "Lines: delete": deleteLines,
  "Lines: trim ends": trimTrailingSpace,
  "Case: camelCase": transform(camelCase),
  "Case: snake_case": transform((name) => nameParts(name).join("_")),
  "Case: CONSTANT": transform((name) => nameParts(name).join("_").toUpperCase()),
};

export function paletteMenu({ state }) {
  const sections = new Map();
  for (const [label, command] of Object.entries(ACTIONS)) {
    const [section, name] = label.split(": ");
    const button = tag("button", { value: label, disabled: command(state) ? null : "" }, escape(name));
    sections.set(section, [...(sections.get(section) ?? []), button]);
  }
  return [...sections].map(([section, buttons]) => tag("fieldset", {}, tag("legend", {}, section), buttons)).join("");
}
