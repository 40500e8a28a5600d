import { equal } from "node:assert/strict";
import { test } from "node:test";
import { at } from "./player.js";

const cases = [
  ["home comes first", { waste: "7H", tableau: ["8S", "AD"] }, "Try t2 f"],
  ["uncovering beats the waste", { waste: "7D", tableau: ["8S", "#2C 7H"] }, "Try t2 t1"],
  ["the deepest pile is dug first", { tableau: ["8S", "#2C 7H", "#3C #4C 7D"] }, "Try t3 t1"],
  ["the waste is played before drawing", { stock: "2C", waste: "7D", tableau: ["8S"] }, "Try w t1"],
  ["a king is not moved between spaces", { stock: "5C", tableau: ["KS"] }, "Try draw"],
  ["a run is not swapped between twins", { stock: "5C", tableau: ["8S 7H", "8C"] }, "Try draw"],
  ["says when the game is stuck", { tableau: ["#2C 9S", "4H"] }, "No useful moves."],
];

for (const [name, position, advice] of cases) {
  test(`hints: ${name}`, () => equal(at(position).say("hint"), advice));
}
