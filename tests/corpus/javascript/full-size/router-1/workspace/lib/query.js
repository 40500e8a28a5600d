/** Every key maps to a list of strings. */
export function parseQuery(search) {
  const raw = Object.create(null);
  for (const [key, value] of new URLSearchParams(search)) (raw[key] ??= []).push(value);
  return raw;
}

const READERS = {
  string: (values) => values.at(-1),
  list: (values) => [...new Set(values.filter(Boolean))],
  flag: (values) => !["0", "false"].includes(values.at(-1)),
  integer(values, field) {
    const number = Number(values.at(-1));
    return Number.isInteger(number) && number >= (field.min ?? -Infinity) ? number : undefined;
  },
};

/** Typed values for the schema's keys. Anything missing or unreadable takes the field's default. */
export function applySchema(raw, schema = {}) {
  const query = {};
  for (const [key, field] of Object.entries(schema)) {
    const value = raw[key] ? READERS[field.type](raw[key], field) : undefined;
    const allowed = value !== undefined && (!field.oneOf || field.oneOf.includes(value));
    query[key] = allowed ? value : field.default;
  }
  return query;
}

/** One spelling for each state: keys in order, defaults left out. */
export function stringifyQuery(query, schema = {}) {
  const pairs = [];
  for (const key of Object.keys(query).sort()) {
    const value = query[key];
    if (value == null || value === schema[key]?.default) continue;
    if (value === true) pairs.push(key);
    else for (const item of [value].flat()) pairs.push(`${key}=${encodeURIComponent(item)}`);
  }
  return pairs.length ? `?${pairs.join("&")}` : "";
}
