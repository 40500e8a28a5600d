const { deepEqual } = require("node:assert/strict");
const test = require("node:test");
const club = require("./club");

test("ratings - equals trade sixteen points", () => {
  deepEqual(club("ratings", "AB", "A 0-1 B"), ["B 1516 +16", "A 1484 -16"]);
});

test("ratings - an upset is worth more", () => {
  deepEqual(club("ratings", ["A 1800", "B 1400"], "B 1-0 A"), ["A 1771 -29", "B 1429 +29"]);
});

test("ratings - a draw costs the favourite", () => {
  deepEqual(club("ratings", ["A 1700", "B"], "A 2-2 B"), ["A 1692 -8", "B 1508 +8"]);
});

test("ratings - games count in order", () => {
  deepEqual(club("ratings", "AB", "A 1-0 B", "B 1-0 A"), ["B 1501 +1", "A 1499 -1"]);
});

test("ratings - a smaller k moves less", () => {
  deepEqual(club("ratings --k 10", "AB", "A 1-0 B"), ["A 1505 +5", "B 1495 -5"]);
});

test("ratings - odds follow the gap", () => {
  deepEqual(club("odds A B", ["A 1700", "B"]), ["A 76%"]);
});
