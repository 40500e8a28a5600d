class Markup {
  constructor(text) {
    this.text = text;
  }

  toString() {
    return this.text;
  }
}

const ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

function show(value) {
  if (value === null || value === undefined || value === false) return "";
  if (value instanceof Markup) return value.text;
  if (Array.isArray(value)) return value.map(show).join("");
  return String(value).replace(/[&<>"]/g, (character) => ENTITIES[character]);
}

export function html(strings, ...values) {
  return new Markup(strings.reduce((out, string, i) => out + show(values[i - 1]) + string));
}
