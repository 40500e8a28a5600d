import { equal, notEqual, deepEqual, match } from "node:assert/strict";
import { test } from "node:test";
import { at, sitDown } from "./player.js";

test("dealing: seven piles with one card showing on each", () => {
  const game = sitDown({ seed: 9 });
  for (let n = 1; n <= 7; n++) match(game.row(`T${n}`), new RegExp(`^(## ){${n - 1}}[2-9ATJQK][CDHS]$`));
  equal(game.row("Stock"), "24");
});

test("dealing: a number always gives the same deal", () => {
  equal(sitDown({ seed: 77 }).screen(), sitDown({ seed: 77 }).screen());
});

test("dealing: another number gives another deal", () => {
  const tops = (game) => [1, 2, 3, 4].map((n) => game.row(`T${n}`)).join();
  notEqual(tops(sitDown({ seed: 1 })), tops(sitDown({ seed: 2 })));
});

test("dealing: deal 1 follows the classic generator", () => {
  const game = sitDown({ seed: 1 });
  deepEqual([game.row("T1"), game.row("T2")], ["JD", "## 5H"]);
});

test("dealing: draw three turns three", () => {
  const game = at({ stock: "2C 3C 4C 5C" }, { draw: 3 });
  game.say("draw");
  deepEqual([game.row("Stock"), game.row("Waste")], ["1", "5C 4C 3C"]);
});

test("dealing: the waste goes round again in order", () => {
  const game = at({ stock: "2C 9D" });
  game.say("draw", "draw", "draw", "draw");
  equal(game.row("Waste"), "9D");
});
