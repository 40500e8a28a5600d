import assert from "node:assert/strict";
import test from "node:test";
import { Monitor, Pipeline, RingBuffer } from "../src/index.js";

test("a line may be split between chunks", () => {
  const seen = [];
  new Pipeline()
    .into((event) => seen.push(event.message))
    .write('{"msg":"hal')
    .write('ves"}\nnext')
    .end();
  assert.deepEqual(seen, ["halves", "next"]);
});

test("the ring forgets the oldest", () => {
  const ring = new RingBuffer(2);
  [1, 2, 3].forEach((event) => ring.accept(event));
  assert.deepEqual(ring.drain(), [2, 3]);
});

test("an incident closes when the window empties", () => {
  const monitor = new Monitor({ threshold: 2, window: 10 });
  [0, 4].forEach((time) => monitor.accept({ time, level: "error", fields: {} }));
  monitor.close();
  assert.deepEqual(monitor.incidents.map(({ openedAt, closedAt }) => [openedAt, closedAt]), [[4, 10]]);
});
