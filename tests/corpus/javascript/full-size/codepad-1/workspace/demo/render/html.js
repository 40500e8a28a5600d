const ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

export const escape = (text) => String(text).replace(/[&<>"]/g, (char) => ENTITIES[char]);

export const classes = (...names) => names.filter(Boolean).join(" ") || null;

export const plural = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** Children are markup already; attributes are escaped here. */
export function tag(name, attributes, ...children) {
  const written = Object.entries(attributes)
    .filter(([, value]) => value !== null && value !== undefined)
    .map(([key, value]) => ` ${key}="${escape(value)}"`);
  return `<${name}${written.join("")}>${children.flat().join("")}</${name}>`;
}
