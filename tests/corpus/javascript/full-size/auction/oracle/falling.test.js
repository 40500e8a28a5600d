import assert from "node:assert/strict";
import { it } from "node:test";
import { browse } from "./browser.js";

it("falling price: holds, then drops", () => {
  const page = browse("clearance");
  assert.deepEqual([29, 30, 95].map((time) => page.at(time).read("price")), ["£60", "£55", "£45"]);
});

it("falling price: counts down to the drop", () => {
  assert.equal(browse("clearance").at(41).read("drop"), "0:19");
});

it("falling price: rests on the floor", () => {
  const page = browse("clearance").at(5000);
  assert.deepEqual([page.read("price"), page.read("drop")], ["£22", "none"]);
});

it("falling price: each buyer pays the price of the moment", () => {
  const page = browse("clearance").send(1, 2).at(60).send(2, 3);
  assert.deepEqual(page.items("sales"), ["Paddle 1: 2 at £60 = £120", "Paddle 2: 3 at £50 = £150"]);
});

it("falling price: a large order takes what is left", () => {
  const page = browse("clearance").send(1, 7).send(2, 7);
  assert.equal(page.items("sales")[1], "Paddle 2: 3 at £60 = £180");
  assert.equal(page.send(3, 1).read("alert"), "There are none left.");
});

it("falling price: stops once sold out", () => {
  assert.equal(browse("clearance").at(30).send(1, 10).at(200).read("price"), "£55");
});
