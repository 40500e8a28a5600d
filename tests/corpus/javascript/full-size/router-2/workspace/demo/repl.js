import { createInterface } from "node:readline";
import { launch } from "./app.js";

const app = launch(process.argv[2]);
const bold = (text) => (process.stdout.isTTY ? `\x1b[1m${text}\x1b[0m` : text);

function draw() {
  const view = app.screen();
  const choices = [
    ...Object.entries(view.links).map(([label, href]) => ({ label, run: () => app.open(href) })),
    ...Object.entries(view.buttons).map(([label, run]) => ({ label: `[${label}]`, run })),
  ];
  console.log(`\n${bold(view.title)}  (${view.address})`);
  if (view.notice) console.log(`! ${view.notice}`);
  for (const line of view.text) console.log(line);
  console.log(choices.map(({ label }, index) => `${index + 1} ${label}`).join("   "));
  return choices;
}

let choices = draw();
for await (const line of createInterface({ input: process.stdin })) {
  const input = line.trim();
  if (input === "q") break;
  if (input === "b") app.back();
  else if (input === "f") app.forward();
  else if (input.startsWith("/")) app.open(input);
  else choices[Number(input) - 1]?.run();
  choices = draw();
}
