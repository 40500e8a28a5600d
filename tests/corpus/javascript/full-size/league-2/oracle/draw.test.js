import { deepEqual, equal, ok } from "node:assert/strict";
import { test } from "node:test";
import { season } from "./site.js";

const games = (letters, query = "") =>
  season(letters).items(`/draw${query}`).map((row) => row.split(" ")).map(([round, home, , away]) => ({ round, home, away }));
const played = (list) => list.filter((game) => game.away);

test("draw - every pair meets once", () => {
  const pairs = games("ABCDEF").map((game) => [game.home, game.away].sort().join(""));
  deepEqual([pairs.length, new Set(pairs).size], [15, 15]);
});

test("draw - six clubs need five rounds", () => {
  equal(new Set(games("ABCDEF").map((game) => game.round)).size, 5);
});

test("draw - nobody plays twice in a round", () => {
  const slots = games("ABCDEFGH").flatMap((game) => [game.round + game.home, game.round + game.away]);
  equal(new Set(slots).size, 56);
});

test("draw - with an odd number each club rests once", () => {
  const resting = games("ABCDE").filter((game) => !game.away);
  equal(resting.map((game) => game.home).sort().join(""), "ABCDE");
});

test("draw - home games are shared out", () => {
  const list = games("ABCDEFGH");
  for (const id of "ABCDEFGH") ok([3, 4].includes(list.filter((game) => game.home === id).length), id);
});

test("draw - the second half reverses the venues", () => {
  const list = played(games("ABCD", "?legs=2"));
  equal(list.length, 12);
  deepEqual(list.slice(6).map((game) => game.home + game.away), list.slice(0, 6).map((game) => game.away + game.home));
});

test("draw - one club is not a league", () => {
  ok(season("A").text("/draw").includes("at least two"));
});
