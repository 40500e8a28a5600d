import { deepEqual, equal, match } from "node:assert/strict";
import { test } from "node:test";
import { at, cli } from "./harness.js";

const issues = async (log, ...flags) => (await cli("issues", log, ...flags)).out;

test("grouping - numbers do not separate messages", async () => {
  deepEqual(await issues([at(0, "error", "timeout after 30ms"), at(9, "error", "timeout after 4.5ms")]), [
    "2x timeout after <n>ms (12:00:00-12:00:09)",
  ]);
});

test("grouping - ids and quoted values", async () => {
  const log = [
    at(0, "warn", "job 0a1b2c3d-0000-4000-8000-00000000abcd lost 'a'"),
    at(1, "warn", "job ffffffff-1111-4111-8111-111111111111 lost 'b c'"),
  ];
  match((await issues(log))[0], /^2x job <id> lost <str> /);
});

test("grouping - commonest first", async () => {
  const out = await issues([at(0, "error", "rare"), at(1, "error", "often"), at(2, "error", "often")]);
  deepEqual(out.map((line) => line.split(" ")[1]), ["often", "rare"]);
});

test("grouping - different origins stay apart", async () => {
  const out = await issues([at(0, "error", "null"), "  at pay (a.js:1)", at(1, "error", "null"), "  at ship (b.js:1)"]);
  deepEqual(out.map((line) => line.split(" (")[0]), ["1x null @ pay", "1x null @ ship"]);
});

test("grouping - a moved line is the same origin", async () => {
  const out = await issues([at(0, "error", "null"), "  at pay (a.js:1)", at(1, "error", "null"), "  at pay (a.js:9)"]);
  equal(out.length, 1);
});

test("grouping - first and last seen ignore file order", async () => {
  match((await issues([at(30, "warn", "x"), at(5, "warn", "x"), at(12, "warn", "x")]))[0], /12:00:05-12:00:30/);
});
