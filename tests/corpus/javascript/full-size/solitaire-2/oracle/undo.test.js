import { equal, match } from "node:assert/strict";
import { test } from "node:test";
import { at } from "./player.js";

const start = () => at({ stock: "2C 9D", tableau: ["8S", "#4D 7H", "AS"] });

test("undo: puts a card back and hides what it uncovered", () => {
  const game = start();
  game.say("t2 t1", "undo");
  equal(game.row("T2"), "## 7H");
});

test("undo: goes back several steps", () => {
  const game = start();
  game.say("draw", "t3 f", "draw", "undo", "undo", "undo");
  equal(`${game.row("Stock")} ${game.row("T3")}`, "2 AS");
});

test("undo: reverses turning the waste over", () => {
  const game = start();
  game.say("draw", "draw", "draw", "undo");
  equal(game.row("Waste"), "2C");
});

test("undo: refused moves are not remembered", () => {
  match(start().say("t1 t3", "undo"), /Nothing to undo/);
});

test("undo: redo plays it again", () => {
  const game = start();
  game.say("t2 t1", "undo", "redo");
  equal(game.row("T1"), "8S 7H");
});

test("undo: a new move forgets the redo", () => {
  match(start().say("t2 t1", "undo", "draw", "redo"), /Nothing to redo/);
});
