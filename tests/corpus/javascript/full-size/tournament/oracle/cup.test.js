const { deepEqual, equal, match } = require("node:assert/strict");
const test = require("node:test");
const club = require("./club");

test("cup - top seeds are kept apart", () => {
  equal(club("cup", "ABCDEFGH")[0], "Quarter-finals: A v H, D v E, B v G, C v F");
});

test("cup - byes go to the best seeds", () => {
  deepEqual(club("cup", "ABCDEF").slice(0, 2), ["Quarter-finals: A (bye), D v E, B (bye), C v F", "Semi-finals: A v ?, B v ?"]);
});

test("cup - winners move on", () => {
  equal(club("cup", "ABCD", "D 2-1 A")[1], "Final: D v ?");
});

test("cup - the final gives a champion", () => {
  equal(club("cup", "ABCD", "A 2-1 D", "B 0-1 C", "A 3-4 C").at(-1), "Champion: C");
});

test("cup - beaten semi-finalists play for third", () => {
  equal(club("cup --third", "ABCD", "A 2-1 D", "B 0-1 C").at(-1), "Third place: D v B");
});

test("cup - a draw is refused", () => {
  match(club("cup", "AB", "A 1-1 B")[0], /cannot draw/);
});
