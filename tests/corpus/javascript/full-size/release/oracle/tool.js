import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const { run } = await import(pathToFileURL(join(process.cwd(), "demo", "cli.js")).href);

export const history = (...messages) => messages.map((message, i) => ({ id: `c${i}`, message, files: ["packages/a/index.js"] }));

export function tool(snapshot, ...argv) {
  const folder = mkdtempSync(join(tmpdir(), "release-"));
  try {
    const file = join(folder, "repo.json");
    writeFileSync(file, JSON.stringify(snapshot));
    const { code, lines } = run(["--repo", file, ...argv]);
    return { code, lines: lines.filter(Boolean).map((line) => line.replace(/ +/g, " ")) };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
