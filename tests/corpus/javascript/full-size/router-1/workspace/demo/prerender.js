// Writes the public pages out as static files: node demo/prerender.js OUT_DIR
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { launch } from "./app.js";
import { toHtml } from "./html.js";

function* crawl(starts) {
  const queue = [...starts];
  const seen = new Set(queue);
  for (const address of queue) {
    const view = launch(address).screen();
    if (view.address !== address) continue;
    yield view;
    for (const href of Object.values(view.links)) {
      if (/[?#]/.test(href) || seen.has(href)) continue;
      seen.add(href);
      queue.push(href);
    }
  }
}

const out = process.argv[2] ?? "public";
let written = 0;
for (const view of crawl(["/", "/sitemap"])) {
  const folder = join(out, view.address);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "index.html"), toHtml(view));
  written += 1;
}
console.log(`${written} pages in ${out}`);
