const { deepEqual, match } = require("node:assert/strict");
const test = require("node:test");
const club = require("./club");

test("swiss - the top half opens against the bottom half", () => {
  deepEqual(club("swiss", "ABCDEF"), ["A v D, B v E, C v F"]);
});

test("swiss - winners meet winners", () => {
  deepEqual(club("swiss", "ABCD", "A 1-0 C", "B 0-1 D"), ["A v D, B v C"]);
});

test("swiss - nobody meets twice", () => {
  deepEqual(club("swiss", "ABCD", "A 1-1 B", "C 1-1 D"), ["A v C, B v D"]);
});

test("swiss - an early pair gives way when the last would be a rematch", () => {
  deepEqual(club("swiss", "ABCD", "C 0-0 D", "bye A", "bye B"), ["A v C, B v D"]);
});

test("swiss - the lowest team that has not rested sits out", () => {
  deepEqual(club("swiss", "ABC", "A 1-0 B", "bye C"), ["A v C, B rest"]);
});

test("swiss - says when the pairings have run out", () => {
  match(club("swiss", "AB", "A 1-0 B")[0], /without a rematch/);
});
