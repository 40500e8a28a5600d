import { element, xmlDocument } from "./xml.js";

/** @param {{ url: string, modified?: Date }[]} pages */
export function sitemap(pages) {
  const urls = pages.map(({ url, modified }) =>
    element("url", {}, [
      element("loc", {}, url),
      modified ? element("lastmod", {}, modified.toISOString().slice(0, 10)) : [],
    ]),
  );
  return xmlDocument(element("urlset", { xmlns: "http://www.sitemaps.org/schemas/sitemap/0.9" }, urls));
}
