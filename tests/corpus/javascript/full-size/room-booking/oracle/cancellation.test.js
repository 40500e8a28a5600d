import assert from "node:assert/strict";
import test from "node:test";
import { dates, visit } from "./visitor.js";

function cancelled(moment, { bookedAt, stay = dates("06-16", "06-18") } = {}) {
  const site = visit(bookedAt);
  const { ref } = site.post("/book", stay);
  site.travelTo(moment);
  return site.post("/cancel", { ref });
}

test("cancellation: free with a fortnight's notice", () => {
  assert.deepEqual(cancelled("2025-06-02T20:00Z"), { fee: 0, refund: 21000 });
});

test("cancellation: half after that", () => assert.deepEqual(cancelled("2025-06-03T08:00Z"), { fee: 10000, refund: 11000 }));

test("cancellation: only the tax at the last minute", () => assert.equal(cancelled("2025-06-15T08:00Z").refund, 1000));

test("cancellation: not once the stay has begun", () => assert.equal(cancelled("2025-06-17T08:00Z").error, "stay-started"));

test("cancellation: free within a day of booking", () => {
  assert.equal(cancelled("2025-06-11T08:00Z", { bookedAt: "2025-06-10T09:00Z" }).fee, 0);
});

test("cancellation: no cooling off just before arrival", () => {
  assert.equal(cancelled("2025-06-15T10:00Z", { bookedAt: "2025-06-15T09:00Z" }).fee, 20000);
});

test("cancellation: the charge is at most three nights", () => {
  assert.equal(cancelled("2025-06-15T08:00Z", { stay: dates("06-16", "06-22") }).fee, 30000);
});
