import assert from "node:assert/strict";
import test from "node:test";
import { dates, visit } from "./visitor.js";

const quote = (query) => visit().get("/quote", query);
const nightly = (query) => quote(query).nights.map((night) => night.cents);

test("pricing: midweek nights at the base rate", () => assert.deepEqual(nightly(dates("06-02", "06-04")), [10000, 10000]));

test("pricing: Friday and Saturday cost more", () => {
  assert.deepEqual(nightly(dates("06-05", "06-09")), [10000, 12000, 12000, 10000]);
});

test("pricing: a stay that runs into summer", () => assert.deepEqual(nightly(dates("06-30", "07-02")), [10000, 15000]));

test("pricing: winter runs over the new year", () => {
  assert.deepEqual(nightly({ room: "double", from: "2025-12-31", to: "2026-01-02" }), [8000, 8000]);
});

test("pricing: a week earns a tenth off", () => assert.equal(quote(dates("06-02", "06-09")).longStay, 7400));

test("pricing: tax is for each adult", () => assert.equal(quote({ ...dates("06-02", "06-04"), adults: 1 }).total, 20500));

test("pricing: tax stops after five nights", () => assert.equal(quote(dates("06-02", "06-12")).tax, 2500));
