import assert from "node:assert/strict";
import { test } from "node:test";
import { CancellationPolicy, Ledger, Stay, cleaningList, instalments } from "../engine/index.js";

const booking = { stay: new Stay("2028-02-28", "2028-03-01"), quote: { total: 21000, tax: 1000 } };

test("a stay over a leap day", () => {
  assert.deepEqual(booking.stay.nights, ["2028-02-28", "2028-02-29"]);
});

test("a stay needs a night", () => {
  assert.throws(() => new Stay("2028-01-01", "2028-01-01"), { code: "bad-dates" });
});

test("tiers may be given in any order", () => {
  const policy = new CancellationPolicy([
    { days: 1, percent: 10 },
    { days: 30, percent: 100 },
  ]);
  assert.equal(policy.settle(booking, "2028-01-01").fee, 0);
});

test("instalments add up", () => {
  const amounts = instalments(booking, "2028-01-01").map(({ cents }) => cents);
  assert.deepEqual(amounts, [5000, 15000, 1000]);
});

test("a room that is re-let is a turnover", () => {
  const ledger = new Ledger();
  ledger.record({ ...booking, room: "twin" });
  ledger.record({ room: "twin", stay: new Stay("2028-03-01", "2028-03-02") });
  assert.equal(cleaningList(ledger, "2028-03-01")[0].kind, "turnover");
});
