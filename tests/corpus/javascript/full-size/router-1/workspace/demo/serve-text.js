import { launch } from "./app.js";

function box(lines) {
  const width = Math.max(...lines.map((line) => line.length));
  const edge = `+${"-".repeat(width + 2)}+`;
  return [edge, ...lines.map((line) => `| ${line.padEnd(width)} |`), edge].join("\n");
}

const [first, ...rest] = process.argv.slice(2);
const app = launch(first);
for (const step of rest) {
  if (step === "back" || step === "forward") app[step]();
  else app.open(step);
}

const view = app.screen();
console.log(box([`${view.canGoBack ? "<" : " "} ${view.canGoForward ? ">" : " "}  ${view.address}`]));
console.log(`\n${view.title}\n${"=".repeat(view.title.length)}`);
view.text.forEach((line) => console.log(line));
console.log();
Object.entries(view.links).forEach(([label, href]) => console.log(`  ${label.padEnd(20, ".")} ${href}`));
