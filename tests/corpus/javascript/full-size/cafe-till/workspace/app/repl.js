import { createInterface } from "node:readline";
import { commands } from "./commands.js";
import { MENU } from "./menu-data.js";
import { createTill } from "./till.js";

function completer(line) {
  const words = line.split(" ");
  const pool = words.length === 1 ? Object.keys(commands) : MENU.items.map((item) => item.id);
  return [pool.filter((word) => word.startsWith(words.at(-1))), words.at(-1)];
}

const till = createTill({ time: new Date().toTimeString().slice(0, 5) });
const terminal = createInterface({ input: process.stdin, output: process.stdout, completer, prompt: till.prompt });

terminal.on("line", (line) => {
  if (line.trim() === "quit") return terminal.close();
  console.log(till.enter(line));
  terminal.setPrompt(till.prompt);
  terminal.prompt();
});

terminal.prompt();
