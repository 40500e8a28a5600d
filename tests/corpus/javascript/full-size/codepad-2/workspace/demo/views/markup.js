class Markup {
  constructor(source) {
    this.source = source;
  }

  toString() {
    return this.source;
  }
}

function write(value) {
  if (value instanceof Markup) return value.source;
  if (Array.isArray(value)) return value.map(write).join("");
  return String(value ?? "").replace(/[&<>"]/g, (char) => `&#${char.charCodeAt(0)};`);
}

/** A template tag that escapes whatever is not itself made by the tag. */
export function html(strings, ...values) {
  return new Markup(strings.reduce((out, string, index) => out + write(values[index - 1]) + string));
}
