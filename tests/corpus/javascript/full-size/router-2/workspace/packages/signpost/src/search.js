import { unescape } from "./url.js";

function coerce(text, example) {
  if (typeof example === "boolean") return text !== "false" && text !== "0";
  if (typeof example !== "number") return text;
  return text !== "" && Number.isFinite(Number(text)) ? Number(text) : example;
}

/** Read a query string. Each default also gives the type of its key. */
export function decodeSearch(search, defaults = {}) {
  const result = { ...defaults };
  for (const pair of search.split("&").filter(Boolean)) {
    const [key, text = ""] = pair.split("=").map((part) => unescape(part.replaceAll("+", " ")));
    if (Array.isArray(defaults[key])) result[key] = [...result[key], text];
    else result[key] = coerce(text, defaults[key]);
  }
  return result;
}

export function encodeSearch(values, defaults = {}) {
  return Object.entries(values)
    .filter(([key, value]) => value !== undefined && value !== defaults[key])
    .sort(([a], [b]) => a.localeCompare(b))
    .flatMap(([key, value]) => [value].flat().map((item) => `${key}=${encodeURIComponent(item)}`))
    .join("&");
}

export function mergeSearch(visit, patch) {
  const search = encodeSearch({ ...visit.query, ...patch }, visit.data.defaults);
  return search ? `${visit.path}?${search}` : visit.path;
}
