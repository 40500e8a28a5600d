import { deepEqual, equal } from "node:assert/strict";
import { test } from "node:test";
import { deskWith, field } from "./desk.js";

const seeds = (lines) => lines.join(" ").match(/(?<=\[)\d+/g).map(Number);

test("seeding - the strongest meets the weakest", () => {
  deepEqual(field(4)("draw"), ["1. A [1] v D [4]", "2. B [2] v C [3]"]);
});

test("seeding - eight lines", () => {
  deepEqual(seeds(field(8)("draw")), [1, 8, 4, 5, 2, 7, 3, 6]);
});

test("seeding - sixteen lines keep the top four apart", () => {
  deepEqual(seeds(field(16)("draw")).filter((_, line) => line % 4 === 0), [1, 4, 2, 3]);
});

test("seeding - goes by rating, not by order of entry", () => {
  deepEqual(deskWith("Low 900", "High 1500")("draw"), ["1. High [1] v Low [2]"]);
});

test("seeding - the unrated come last, in order of entry", () => {
  deepEqual(deskWith("Z", "Y", "X 10", "W 0")("draw"), ["1. X [1] v Y [4]", "2. W [2] v Z [3]"]);
});

test("seeding - byes go to the top seeds", () => {
  deepEqual(field(6)("draw").filter((line) => line.endsWith("bye")), ["1. A [1] v bye", "3. B [2] v bye"]);
});

test("seeding - nine entrants need sixteen lines", () => {
  equal(field(9)("draw").length, 8);
});
