import { equal, match } from "node:assert/strict";
import { test } from "node:test";
import { at } from "./player.js";

test("moves: red goes on the next black up", () => {
  const game = at({ tableau: ["8S", "7H"] });
  game.say("t2 t1");
  equal(game.row("T1"), "8S 7H");
});

test("moves: the same colour is refused", () => {
  match(at({ tableau: ["8S", "7C"] }).say("t2 t1"), /^Not allowed/);
});

test("moves: a skipped rank is refused", () => {
  match(at({ tableau: ["9S"], waste: "7H" }).say("w t1"), /^Not allowed/);
});

test("moves: the part of a run that fits is carried", () => {
  const game = at({ tableau: ["8C", "8S 7H 6S"] });
  game.say("t2 t1");
  equal(game.row("T1"), "8C 7H 6S");
});

test("moves: only a king fills a space", () => {
  const game = at({ tableau: ["", "QH", "#2C KS"] });
  match(game.say("t2 t1"), /^Not allowed/);
  game.say("t3 t1");
  equal(game.row("T1"), "KS");
});

test("moves: an uncovered card is turned", () => {
  const game = at({ tableau: ["8S", "#4D 7H"] });
  game.say("t2 t1");
  equal(game.row("T2"), "4D");
});

test("moves: foundations rise by suit from the ace", () => {
  const game = at({ tableau: ["AH", "2H", "3D"] });
  match(game.say("t2 f"), /^Not allowed/);
  game.say("t1 f", "t2 f", "t3 f");
  equal(game.row("Home"), "-- -- 2H --");
});

test("moves: the last king wins", () => {
  match(at({ home: "KC KD KH QS", tableau: ["KS"] }).say("t1 f"), /won/);
});
