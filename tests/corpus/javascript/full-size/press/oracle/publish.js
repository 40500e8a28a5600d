import path from "node:path";
import url from "node:url";

const { buildSite } = await import(url.pathToFileURL(path.join(process.cwd(), "site", "build.js")).href);

export const publish = (files, options) => buildSite(files, { url: "https://zine.example", ...options });
export const post = (head, body = "Text.") => `---\n${head}\n---\n${body}\n`;
export const pageOf = (head, body) => publish({ "one.md": post(head, body) })["one/index.html"];
export const every = (text, pattern) => [...text.matchAll(pattern)].map((found) => found[1]);

export function articleOf(body) {
  const page = pageOf("title: One\ndate: 2025-02-01", body);
  return /<div class="prose">([^]*)<\/div>\s*<\/article>/.exec(page)[1].replace(/>\n+</g, "><").trim();
}
