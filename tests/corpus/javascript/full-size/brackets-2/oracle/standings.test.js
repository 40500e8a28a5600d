import { deepEqual } from "node:assert/strict";
import { test } from "node:test";
import { FIRST, field } from "./desk.js";

function table(count, ...results) {
  const lines = field(count)("league", ...results.map((result) => `played ${result}`), "table");
  return lines.slice(1).map((line) => line.split(/\s+/));
}
const order = (rows) => rows.map((row) => row[1]).join("");

test("standings - totals for both sides", () => {
  deepEqual(table(2, "A B 9-11 11-3 4-11"), [
    ["1st", "B", "1", "1", "+1", "+1"],
    ["2nd", "A", "1", "0", "-1", "-1"],
  ]);
});

test("standings - most wins first", () => {
  deepEqual(order(table(3, `C A ${FIRST}`, `C B ${FIRST}`, `B A ${FIRST}`)), "CBA");
});

test("standings - two level on wins are parted by their own match", () => {
  deepEqual(order(table(3, "B A 11-9 0-11 11-9", "A C 11-0 11-0")), "BAC");
});

test("standings - their own match counts lower down as well", () => {
  const rows = table(4, `A B ${FIRST}`, `A D ${FIRST}`, "D C 11-9 0-11 11-9", "C B 11-0 11-0");
  deepEqual(order(rows), "ADCB");
});

test("standings - a circle of wins falls to games", () => {
  deepEqual(order(table(3, "A B 11-5 5-11 11-5", `B C ${FIRST}`, "C A 11-5 5-11 11-5")), "BAC");
});

test("standings - and then to points", () => {
  deepEqual(order(table(3, "A B 11-9 11-9", "B C 11-5 11-5", "C A 11-0 11-0")), "CBA");
});

test("standings - the inseparable share a place", () => {
  deepEqual(table(4, `A B ${FIRST}`, `C D ${FIRST}`).map((row) => row[0]), ["1st", "1st", "3rd", "3rd"]);
});
