import { deepEqual, equal } from "node:assert/strict";
import { test } from "node:test";
import { season } from "./site.js";

const order = (league) => league.items("/standings").map((row) => row.split(" ")[1]).join("");

test("standings - three for a win and one for a draw", () => {
  deepEqual(season("ABC", ["A 2-0 B", "B 1-1 C"]).items("/standings"), [
    "1 A 1 1 0 0 +2 3",
    "2 C 1 0 1 0 0 1",
    "3 B 2 0 1 1 -2 1",
  ]);
});

test("standings - unplayed matches do not count", () => {
  equal(season("AB", ["A v B"]).items("/standings")[0], "1 A 0 0 0 0 0 0");
});

test("standings - goal difference separates clubs that have not met", () => {
  equal(order(season("ABCD", ["A 1-0 C", "B 4-0 D"])), "BACD");
});

test("standings - then goals scored", () => {
  equal(order(season("ABCD", ["A 1-0 C", "B 3-2 D"])), "BADC");
});

test("standings - the match between level clubs comes before goal difference", () => {
  equal(order(season("ABCD", ["A 0-1 B", "A 9-0 C"])).slice(0, 2), "BA");
});

test("standings - three level clubs form a mini league", () => {
  equal(order(season("ABCD", ["A 0-1 B", "A 0-1 C", "B 0-1 C", "A 9-0 D", "A 9-0 D", "B 5-0 D"])), "CBAD");
});

test("standings - a drawn meeting falls back on goal difference", () => {
  equal(order(season("ABC", ["A 1-1 B", "A 1-0 C", "B 3-0 C"])), "BAC");
});

test("standings - points can be deducted", () => {
  equal(season("AB", ["A 1-0 B"], { A: { deducted: 6 } }).items("/standings")[1], "2 A 1 1 0 0 +1 -3");
});
