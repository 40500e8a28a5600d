import assert from "node:assert/strict";
import test from "node:test";
import { Menu, Order, changeFor, likelyTenders, makeBill, splitEvenly } from "../src/index.js";

function smallMenu() {
  return new Menu({
    items: [
      { id: "bun", name: "Bun", kind: "cake", price: 200 },
      { id: "mocha", name: "Mocha", kind: "drink", price: 350, groups: ["cream"] },
    ],
    groups: { cream: { choices: { whipped: { price: 30 } } } },
    deals: [{ name: "Elevenses", slots: ["cake", "drink"], price: 500 }],
  });
}

test("a bill takes off deals before the tip", () => {
  const order = new Order(smallMenu());
  order.add("bun");
  order.add("mocha", { options: ["whipped"] });
  assert.equal(makeBill(order, { tipPercent: 10 }).total, 583);
});

test("shares add up to the total", () => {
  for (let ways = 1; ways < 9; ways += 1) {
    const sum = splitEvenly({ total: 1001 }, ways).reduce((a, b) => a + b);
    assert.equal(sum, 1001);
  }
});

test("sold-out items cannot be ordered until restocked", () => {
  const menu = smallMenu();
  menu.markSoldOut("bun");
  assert.throws(() => new Order(menu).add("bun"), { code: "sold-out" });
  menu.restock();
  assert.equal(menu.available.length, 2);
});

test("change uses the fewest pieces", () => {
  assert.deepEqual(changeFor(760, 1000).pieces, [
    { value: 200, count: 1 },
    { value: 20, count: 2 },
  ]);
});

test("quick tenders have no repeats", () => {
  assert.deepEqual(likelyTenders(500), [500, 1000, 2000]);
});
