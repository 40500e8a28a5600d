const ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;" };

class Markup {
  constructor(text) {
    this.text = text;
  }

  toString() {
    return this.text;
  }
}

function show(value) {
  if (value instanceof Markup) return value.text;
  if (Array.isArray(value)) return value.map(show).join("");
  if (value === false || value == null) return "";
  return String(value).replace(/[&<>"']/g, (char) => ENTITIES[char]);
}

export const raw = (text) => new Markup(text);

export function html(strings, ...values) {
  return raw(strings.reduce((text, piece, index) => text + show(values[index - 1]) + piece));
}
