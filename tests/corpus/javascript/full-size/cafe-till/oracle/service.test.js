import assert from "node:assert/strict";
import { test } from "node:test";
import { ring } from "./till.js";

const shares = (...lines) => ring(...lines).map((line) => line.split(" ").at(-1));

test("sharing / two ways", () => assert.deepEqual(shares("add soup", "split 2"), ["2.90", "2.90"]));
test("sharing / odd pennies go to the first payers", () => assert.deepEqual(shares("add latte", "split 3"), ["1.14", "1.13", "1.13"]));
test("sharing / a tip is shared too", () => assert.deepEqual(shares("add soup", "tip 10", "split 2"), ["3.19", "3.19"]));
test("sharing / nobody is not a party", () => assert.match(ring("add soup", "split 0")[0], /at least one/));
test("sharing / each seat pays for its own", () => assert.deepEqual(shares("add soup @1", "add tea @2", "split seats"), ["5.80", "2.60"]));
test("sharing / a dish for the table is divided", () => {
  assert.deepEqual(shares("add soup @1", "add tea @2", "add olives", "split seats"), ["7.55", "4.35"]);
});
test("sharing / a deal benefits only the seats in it", () => {
  assert.deepEqual(shares("add latte @1", "add brownie @1", "add olives @2", "split seats"), ["5.50", "3.50"]);
});
test("sharing / seats tip in proportion", () => {
  assert.deepEqual(shares("add soup @1", "add tea @2", "tip 10", "split seats"), ["6.38", "2.86"]);
});

test("kitchen / each station gets its own ticket", () => {
  assert.deepEqual(ring("add latte", "add soup", "send").filter((line) => /^[A-Z]+$/.test(line)), ["BAR", "STOVE"]);
});
test("kitchen / identical items are counted together", () => assert.deepEqual(ring("add tea", "add tea", "send"), ["BAR", "+0m 2 x Tea"]));
test("kitchen / different options stay apart", () => assert.equal(ring("add latte", "add latte oat", "send").length, 3));
test("kitchen / a quick dish waits for a slow one", () => {
  assert.deepEqual(ring("add toastie white", "add soup", "send"), ["GRILL", "+0m 1 x Toastie (white)", "STOVE", "+4m 1 x Soup"]);
});
test("kitchen / mains are held behind starters", () => {
  assert.deepEqual(ring("add olives", "add soup", "send"), ["COUNTER", "+0m 1 x Olives"]);
  assert.deepEqual(ring("add olives", "add soup", "send", "send"), ["STOVE", "+0m 1 x Soup"]);
});
test("kitchen / drinks are never held or delayed", () => assert.equal(ring("add soup", "add tea", "send")[1], "+0m 1 x Tea"));
test("kitchen / nothing is sent twice", () => assert.deepEqual(ring("add tea", "send", "send"), ["Nothing to send"]));
