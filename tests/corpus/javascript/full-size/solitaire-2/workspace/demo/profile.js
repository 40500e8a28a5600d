import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { Ledger } from "../src/index.js";
import { clock } from "./text.js";

class FileStorage {
  constructor(path) {
    this.path = path;
  }

  #all() {
    return existsSync(this.path) ? JSON.parse(readFileSync(this.path, "utf8")) : {};
  }

  getItem(key) {
    return this.#all()[key] ?? null;
  }

  setItem(key, value) {
    writeFileSync(this.path, JSON.stringify({ ...this.#all(), [key]: value }, null, 2));
  }
}

export function recordGame(path, { seed, game, watch }) {
  const ledger = new Ledger(new FileStorage(path));
  ledger.add({ seed, won: game.table.complete, moves: game.history.length, seconds: watch.seconds });

  const { played, won, streak, fewestMoves, fastest } = ledger.summary();
  const lines = [`Won ${won} of ${played}`];
  if (streak > 1) lines.push(`${streak} in a row`);
  if (won > 0) lines.push(`Best: ${fewestMoves} moves, ${clock(fastest)}`);
  return lines.join("\n");
}
