// Watch a saved game: node demo/playback.js game.json [milliseconds between moves]
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { importGame } from "../src/index.js";
import { board } from "./text.js";

const [file, pace = "400"] = process.argv.slice(2);
if (!file) {
  console.error("Which game? Save one with the `save` command.");
  process.exit(1);
}

const saved = JSON.parse(readFileSync(file, "utf8"));
const game = importGame(saved);
const total = game.history.length;
while (game.undo());

do {
  const step = game.history.length;
  const done = total === 0 ? 20 : Math.round((20 * step) / total);
  console.clear();
  console.log(
    board(game.table, {
      heading: `Game #${saved.seed} [${"=".repeat(done).padEnd(20)}]`,
      fan: saved.draw,
      score: game.score,
      moves: `${step} of ${total}`,
    }),
  );
  await sleep(Number(pace));
} while (game.redo());
