import { deepEqual, equal } from "node:assert/strict";
import { test } from "node:test";
import { NOON, at, cli } from "./harness.js";

const read = async (...log) => (await cli("show", log, "--json")).out.map((line) => JSON.parse(line));

test("parsing - JSON lines", async () => {
  const [record] = await read(at(0, "info", "up", { port: 80 }));
  deepEqual(record, { time: NOON, level: "info", message: "up", fields: { port: 80 }, stack: [] });
});

test("parsing - numeric levels and epoch seconds", async () => {
  const [record] = await read(`{"ts":${NOON / 1000},"level":50,"message":"down"}`);
  deepEqual([record.time, record.level, record.message], [NOON, "error", "down"]);
});

test("parsing - logfmt with quotes", async () => {
  const [record] = await read('level=WARNING msg="said \\"no\\" twice" tries=2');
  deepEqual([record.level, record.message, record.fields], ["warn", 'said "no" twice', { tries: 2 }]);
});

test("parsing - access log with a zone", async () => {
  const [record] = await read('web1 - - [06/Jan/2025:14:00:00 +0200] "GET /cart HTTP/1.1" 503 12');
  deepEqual([record.time, record.level, record.message, record.fields.status], [NOON, "error", "GET /cart", 503]);
});

test("parsing - a stack joins the line above", async () => {
  const records = await read(at(0, "error", "boom"), "  at pay (a.js:1)", "  at run (b.js:2)", at(1, "info", "ok"));
  deepEqual(records.map((record) => record.stack.length), [2, 0]);
});

test("parsing - broken JSON is kept as text", async () => {
  const [record] = await read('{"level":"err');
  deepEqual([record.time, record.message], [null, '{"level":"err']);
});

test("parsing - blank lines are skipped", async () => {
  equal((await read("", "one", "   ", "two", "")).length, 2);
});
