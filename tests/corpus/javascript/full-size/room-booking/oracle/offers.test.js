import assert from "node:assert/strict";
import test from "node:test";
import { dates, visit } from "./visitor.js";

const using = (code, query = dates("06-02", "06-04")) => visit().get("/quote", { ...query, code });

test("offers: a percentage comes off the room only", () => assert.equal(using("EARLY15").total, 18000));

test("offers: case and spaces do not matter", () => assert.equal(using(" early15 ").discount, 3000));

test("offers: early booking needs notice", () => {
  assert.equal(using("EARLY15", dates("05-05", "05-07")).error, "offer-needs-more-notice");
});

test("offers: the cheapest night is the free one", () => assert.equal(using("FOURTH", dates("06-30", "07-04")).discount, 10000));

test("offers: a free night needs four", () => assert.equal(using("FOURTH").error, "offer-needs-longer-stay"));

test("offers: a voucher leaves the tax to pay", () => assert.equal(using("GIFT150", dates("06-02", "06-03")).total, 500));

test("offers: expired and unknown codes", () => {
  assert.deepEqual([using("THAW").error, using("NOPE").error], ["offer-expired", "offer-unknown"]);
});
