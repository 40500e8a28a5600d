import { copyFile, mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createSite } from "./app.js";
import { SECTIONS } from "./layout.js";

const folder = process.argv[2] ?? "public";
const site = createSite();

for (const [path] of SECTIONS) {
  await mkdir(join(folder, path), { recursive: true });
  await writeFile(join(folder, path, "index.html"), site.get(path).body);
}
await copyFile(new URL("site.css", import.meta.url), join(folder, "site.css"));
console.log(`Wrote ${SECTIONS.length} pages to ${folder}`);
