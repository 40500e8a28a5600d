import { stdin, stdout } from "node:process";
import { createInterface } from "node:readline";
import { parseArgs } from "node:util";
import { startSession } from "./session.js";
import { describeResults, saveResult } from "./stats.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    three: { type: "boolean", default: false },
    vegas: { type: "boolean", default: false },
    boxes: { type: "boolean", default: false },
    stats: { type: "string" },
  },
});

const session = startSession({
  seed: Number(positionals[0] ?? 1 + Math.floor(Math.random() * 32000)),
  draw: values.three ? 3 : 1,
  scoring: values.vegas ? "vegas" : "standard",
  boxes: values.boxes,
  colour: stdout.isTTY,
});

function show(message) {
  if (stdout.isTTY) console.clear();
  stdout.write(`${session.screen()}\n\n${message}\n> `);
}

const input = createInterface({ input: stdin });
show('Type "help" for the commands, or "quit".');
for await (const line of input) {
  if (line.trim() === "quit") break;
  show(session.send(line));
  if (session.outcome().won) break;
}
input.close();

if (values.stats && session.outcome().moves > 0) {
  console.log(`\n${describeResults(saveResult(values.stats, session.outcome()))}`);
}
