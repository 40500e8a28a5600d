import readline from "node:readline";
import { dailyDeal } from "../src/index.js";
import { recordGame } from "./profile.js";
import { PUZZLES, listPuzzles } from "./puzzles.js";
import { startSession } from "./session.js";

const args = process.argv.slice(2);
const choice = args.find((arg) => !arg.startsWith("--"));

if (args.includes("--puzzles")) {
  console.log(listPuzzles());
  process.exit(0);
}

const session = startSession({
  seed: Number.parseInt(choice, 10) || dailyDeal(),
  position: PUZZLES[choice]?.position,
  draw: args.includes("--three") ? 3 : 1,
  scoring: args.includes("--vegas") ? "vegas" : "standard",
});

const terminal = readline.createInterface({ input: process.stdin, output: process.stdout, prompt: "? " });
console.log(session.screen());
terminal.prompt();

terminal.on("close", () => {
  const path = process.env.KLONDIKE_PROFILE;
  if (path && session.game.history.length > 0) console.log(recordGame(path, session));
});

terminal.on("line", (line) => {
  const reply = session.send(line || "draw");
  console.log(`${session.screen()}\n${reply}`);
  if (session.game.table.complete) terminal.close();
  else terminal.prompt();
});
