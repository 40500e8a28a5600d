import { deepEqual, equal } from "node:assert/strict";
import { test } from "node:test";
import { at, cli } from "./harness.js";

const took = (second, value) => at(second, "info", "GET /", { took: value });
const rows = async (log, ...flags) => (await cli("latency", log, ...flags)).out.slice(1);

test("latency - nearest-rank percentiles", async () => {
  const log = Array.from({ length: 20 }, (_, index) => took(index, (20 - index) * 10));
  deepEqual(await rows(log), ["12:00:00 20 100ms 190ms 200ms"]);
});

test("latency - buckets start on the minute", async () => {
  deepEqual((await rows([took(59, 5), took(61, 7)])).map((row) => row.slice(0, 10)), ["12:00:00 1", "12:01:00 1"]);
});

test("latency - empty buckets are listed", async () => {
  equal((await rows([took(0, 5), took(130, 7)]))[1], "12:01:00 0 - - -");
});

test("latency - values with units", async () => {
  deepEqual(await rows([took(0, "1.5s"), took(1, "40ms")]), ["12:00:00 2 40ms 1.5s 1.5s"]);
});

test("latency - wider buckets skip lines with no timing", async () => {
  deepEqual(await rows([took(0, 5), at(9, "info", "tick"), took(200, 9)], "--every", "5m"), ["12:00:00 2 5ms 9ms 9ms"]);
});
