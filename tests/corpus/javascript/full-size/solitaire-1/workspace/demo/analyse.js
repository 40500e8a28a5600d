// node demo/analyse.js 1234          is this deal winnable?
// node demo/analyse.js shared.json   the same, for the output of the `share` command
import { readFileSync } from "node:fs";
import { auditPosition, deal, decodePosition, solve } from "../lib/index.js";
import { count } from "./phrases.js";

function load(argument) {
  if (/^\d+$/.test(argument)) return deal(Number(argument));
  return decodePosition(JSON.parse(readFileSync(argument, "utf8")));
}

function shorthand(steps) {
  const parts = [];
  for (const step of steps) {
    const last = parts.at(-1);
    if (step.type === "draw" && last?.text === "draw") last.times += 1;
    else parts.push({ text: step.type === "draw" ? "draw" : `${step.from} ${step.to}`, times: 1 });
  }
  return parts.map(({ text, times }) => (times > 1 ? `${text} x${times}` : text));
}

const position = load(process.argv[2] ?? "1");
const problems = auditPosition(position);
if (problems.length > 0) {
  console.error(problems.join("\n"));
  process.exit(1);
}

const result = solve(position, { draw: process.argv.includes("--three") ? 3 : 1 });
if (result.solved) {
  console.log(`Winnable in ${count(result.steps.length, "move")}:`);
  const parts = shorthand(result.steps);
  for (let n = 0; n < parts.length; n += 8) {
    console.log(parts.slice(n, n + 8).map((part) => part.padEnd(10)).join("").trimEnd());
  }
} else {
  console.log(`No win in ${count(result.examined, "position")}; at best ${count(result.furthest, "card")} went home.`);
}
