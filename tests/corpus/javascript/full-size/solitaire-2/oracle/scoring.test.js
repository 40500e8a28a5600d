import { equal } from "node:assert/strict";
import { test } from "node:test";
import { at } from "./player.js";

const cases = [
  ["waste to tableau is five", { waste: "7H", tableau: ["8S"] }, ["w t1"], 5],
  ["a card sent home is ten", { waste: "AS" }, ["w f"], 10],
  ["turning a card adds five", { tableau: ["#9C AS"] }, ["t1 f"], 15],
  ["shuffling runs about earns nothing", { tableau: ["8S", "7H"] }, ["t2 t1"], 0],
  ["taking a card back costs fifteen", { tableau: ["2S", "AS", "3H"] }, ["t2 f", "t1 f", "fs t3"], 5],
  ["another pass costs a hundred but stops at zero", { waste: "9C AS" }, ["w f", "draw"], 0],
  ["draw three passes cost twenty", { waste: "9C 3S 2S AS" }, ["w f", "w f", "w f", "draw"], 10, { draw: 3 }],
  ["vegas starts in debt and pays five a card", { tableau: ["#9C AS"] }, ["t1 f"], -47, { scoring: "vegas" }],
];

for (const [name, position, commands, points, options] of cases) {
  test(`scoring: ${name}`, () => {
    const game = at(position, options);
    game.say(...commands);
    equal(game.score(), points);
  });
}
