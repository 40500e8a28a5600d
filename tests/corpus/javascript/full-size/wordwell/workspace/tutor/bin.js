import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { parseArgs } from "node:util";
import { createTutor } from "./tutor.js";
import { colour } from "./view/colour.js";

const { values } = parseArgs({
  options: {
    save: { type: "string", default: "progress.json" },
    plain: { type: "boolean", default: !process.stdout.isTTY },
  },
});

function localDay() {
  const now = new Date();
  return new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

const saved = existsSync(values.save) ? JSON.parse(readFileSync(values.save, "utf8")) : undefined;
const tutor = createTutor({ today: localDay, saved });
const terminal = createInterface({ input: process.stdin, output: process.stdout, prompt: "es> " });

console.log("¡Hola! Type help to see what you can do.");
terminal.prompt();
for await (const line of terminal) {
  if (line.trim() === "quit") break;
  for (const reply of tutor.send(line)) console.log(values.plain ? reply : colour(reply));
  writeFileSync(values.save, JSON.stringify(tutor.snapshot(), null, 1));
  terminal.prompt();
}
terminal.close();
