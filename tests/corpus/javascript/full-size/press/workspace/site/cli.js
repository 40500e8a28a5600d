import { mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { FrontMatterError } from "../src/index.js";
import { buildSite, loadPosts } from "./build.js";
import { DEFAULTS } from "./config.js";
import { newsletter } from "./newsletter.js";
import { proofread } from "./proof.js";

function readFolder(folder) {
  const names = readdirSync(folder).filter((name) => name.endsWith(".md"));
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), "utf8")]));
}

const commands = {
  build(source, destination = "dist") {
    const output = buildSite(readFolder(source), { drafts: process.env.DRAFTS === "1" });
    for (const [name, content] of Object.entries(output)) {
      mkdirSync(dirname(join(destination, name)), { recursive: true });
      writeFileSync(join(destination, name), content);
    }
    console.log(`${Object.keys(output).length} files in ${destination}`);
  },

  letter(source, month = new Date().toISOString().slice(0, 7)) {
    console.log(newsletter(DEFAULTS, loadPosts(readFolder(source), DEFAULTS), month));
  },

  proof(source) {
    const slips = proofread(loadPosts(readFolder(source), { ...DEFAULTS, drafts: true }));
    console.log(slips.join("\n") || "A clean proof.");
    process.exitCode = slips.length > 0 ? 1 : 0;
  },
};

const [name, ...rest] = process.argv.slice(2);
if (!Object.hasOwn(commands, name) || rest.length === 0) {
  console.error("usage: cli.js build SOURCE [DESTINATION] | letter SOURCE [YYYY-MM] | proof SOURCE");
  process.exit(2);
}
try {
  commands[name](...rest);
} catch (error) {
  if (!(error instanceof FrontMatterError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
