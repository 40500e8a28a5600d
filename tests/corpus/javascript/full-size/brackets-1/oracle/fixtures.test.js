import { deepEqual, equal, ok } from "node:assert/strict";
import { test } from "node:test";
import { field } from "./desk.js";

const pairs = (line) => [...line.matchAll(/(\w) v (\w)/g)].map((found) => found[1] + found[2]);

for (const count of [4, 5, 8]) {
  test(`fixtures - each of ${count} meets every other once`, () => {
    const all = field(count)("league").flatMap(pairs).map((pair) => [...pair].sort().join(""));
    equal(all.length, (count * (count - 1)) / 2);
    equal(new Set(all).size, all.length);
  });
}

test("fixtures - nobody plays twice in a round", () => {
  deepEqual(field(6)("league").map((line) => new Set(pairs(line).join("")).size), [6, 6, 6, 6, 6]);
});

test("fixtures - an odd field takes turns to rest", () => {
  equal(field(5)("league").map((line) => line.match(/\((\w) rest/)[1]).sort().join(""), "ABCDE");
});

test("fixtures - nobody is always at home", () => {
  const all = field(6)("league").flatMap(pairs);
  for (const name of "ABCDEF") ok([2, 3].includes(all.filter((pair) => pair[0] === name).length));
});

test("fixtures - the second leg swaps ends", () => {
  const rounds = field(4)("league 2").map(pairs);
  deepEqual(rounds[3], rounds[0].map((pair) => pair[1] + pair[0]));
});
