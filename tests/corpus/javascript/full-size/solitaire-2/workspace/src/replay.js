import { Klondike } from "./Klondike.js";
import { Table } from "./Table.js";

const VERSION = 1;

/** A numbered deal and what was done with it, as something JSON can hold. */
export function exportGame(seed, game) {
  const steps = game.history.map((action) =>
    action.type === "transfer" ? [action.source.id, action.target.id] : "draw",
  );
  return { version: VERSION, seed, ...game.options, steps };
}

export function importGame(saved, options = {}) {
  if (saved.version !== VERSION) throw new TypeError(`Cannot read a version ${saved.version} game`);
  const game = new Klondike(Table.dealt(saved.seed), { ...options, draw: saved.draw, scoring: saved.scoring });
  for (const step of saved.steps) {
    if (step === "draw") game.draw();
    else game.transfer(...step);
  }
  return game;
}
