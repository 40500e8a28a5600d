const ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

export const escapeMarkup = (text) => String(text).replace(/[&<>"]/g, (character) => ENTITIES[character]);

export function attributes(values) {
  return Object.entries(values)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => ` ${name}="${escapeMarkup(value)}"`)
    .join("");
}

/** `content` is text, a list of elements, or nothing. Gives a list of lines. */
export function element(name, values, content) {
  const open = `<${name}${attributes(values)}`;
  if (content === undefined) return [`${open}/>`];
  if (!Array.isArray(content)) return [`${open}>${escapeMarkup(content)}</${name}>`];
  return [`${open}>`, ...content.flat().map((line) => `  ${line}`), `</${name}>`];
}

export const xmlDocument = (root) => ['<?xml version="1.0" encoding="utf-8"?>', ...root, ""].join("\n");
