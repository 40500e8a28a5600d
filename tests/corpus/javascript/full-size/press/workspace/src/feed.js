import { element, xmlDocument } from "./xml.js";

const stamp = (date) => date.toISOString().replace(/\.\d+Z$/, "Z");
const lastTouched = (entry) => entry.updated ?? entry.published;

function entryElement(entry) {
  return element("entry", {}, [
    element("title", {}, entry.title),
    element("id", {}, entry.url),
    element("link", { href: entry.url }),
    element("published", {}, stamp(entry.published)),
    element("updated", {}, stamp(lastTouched(entry))),
    ...(entry.categories ?? []).map((term) => element("category", { term })),
    entry.summary ? element("summary", {}, entry.summary) : [],
    element("content", { type: "html" }, entry.html),
  ]);
}

/** An Atom document of the most recently published entries. */
export function atomFeed({ title, url, self, limit = 20 }, entries) {
  const latest = entries.toSorted((a, b) => b.published - a.published).slice(0, limit);
  const updated = new Date(Math.max(0, ...latest.map(lastTouched)));
  return xmlDocument(
    element("feed", { xmlns: "http://www.w3.org/2005/Atom" }, [
      element("title", {}, title),
      element("id", {}, url),
      element("link", { href: url }),
      element("link", { rel: "self", href: self }),
      element("updated", {}, stamp(updated)),
      ...latest.map(entryElement),
    ]),
  );
}
