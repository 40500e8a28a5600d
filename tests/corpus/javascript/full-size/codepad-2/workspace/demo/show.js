import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { build } from "./index.js";
import { preferenceCss, readPreferences } from "./preferences.js";
import { pageHtml } from "./views/page.js";
import { pageAnsi } from "./views/terminal.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    ansi: { type: "boolean" },
    file: { type: "string" },
    prefs: { type: "string" },
  },
});

const value = values.file ? readFileSync(values.file, "utf8") : undefined;
const parts = build(positionals[0] ?? "javascript", { value });

if (values.ansi) {
  console.log(pageAnsi(parts));
} else {
  const base = readFileSync(new URL("./style.css", import.meta.url), "utf8");
  const css = base + preferenceCss(readPreferences(values.prefs));
  console.log(`<!doctype html><meta charset="utf-8"><style>${css}</style>${pageHtml(parts)}`);
}
