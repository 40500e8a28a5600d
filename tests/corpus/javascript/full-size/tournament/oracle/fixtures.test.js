const { deepEqual, equal, ok } = require("node:assert/strict");
const test = require("node:test");
const club = require("./club");

const games = (lines) => lines.flatMap((line) => [...line.matchAll(/(\w) v (\w)/g)].map((m) => m[1] + m[2]));

test("fixtures - each pair meets once", () => {
  const pairs = games(club("fixtures", "ABCD")).map((game) => [...game].sort().join(""));
  deepEqual(pairs.sort(), ["AB", "AC", "AD", "BC", "BD", "CD"]);
});

test("fixtures - everyone plays once a round", () => {
  const rounds = club("fixtures", "ABCDEF");
  equal(rounds.length, 5);
  for (const round of rounds) equal([...games([round]).join("")].sort().join(""), "ABCDEF");
});

test("fixtures - an odd field takes turns to rest", () => {
  const resting = club("fixtures", "ABCDE").map((line) => /(\w) rest/.exec(line)[1]);
  deepEqual(resting.sort(), [..."ABCDE"]);
});

test("fixtures - home games are shared out", () => {
  const all = games(club("fixtures", "ABCDEFGH"));
  for (const team of "ABCDEFGH") ok([3, 4].includes(all.filter((game) => game[0] === team).length));
});

test("fixtures - the second leg swaps ends", () => {
  const all = games(club("fixtures --legs 2", "ABCD"));
  deepEqual([all.length, new Set(all).size], [12, 12]);
});
