const { deepEqual, equal } = require("node:assert/strict");
const test = require("node:test");
const club = require("./club");

const order = (...args) => club("table", ...args).slice(1).map((line) => line.split(" ")[1]).join("");

test("table - wins, draws and losses add up", () => {
  deepEqual(club("table", "ABC", "A 1-3 B", "B 2-2 C").slice(1), ["1 B 2 1 1 0 +2 4", "2 C 1 0 1 0 0 1", "3 A 1 0 0 1 -2 0"]);
});

test("table - two points for a win", () => {
  equal(club("table --win 2", "AB", "A 1-0 B")[1], "1 A 1 1 0 0 +1 2");
});

test("table - goal difference separates teams that have not met", () => {
  equal(order("ABCD", "A 1-0 C", "B 4-0 D"), "BACD");
});

test("table - then goals scored", () => {
  equal(order("ABCD", "A 1-0 C", "B 3-2 D"), "BADC");
});

test("table - the head-to-head winner goes above a better difference", () => {
  equal(order("ABC", "A 9-0 C", "B 1-0 A"), "BAC");
});

test("table - three level teams form a mini-league", () => {
  equal(order("ABCDE", "C 1-0 A", "C 1-0 B", "B 1-0 A", "A 9-0 D", "A 9-0 E", "B 5-0 D").slice(0, 3), "CBA");
});
