import assert from "node:assert/strict";
import { test } from "node:test";
import { amount, ring } from "./till.js";

const total = (...lines) => amount(ring(...lines, "bill"), "Total");

test("options / defaults cost nothing", () => assert.equal(total("add latte"), "3.40"));
test("options / size and milk add to the price", () => assert.equal(total("add latte large oat"), "4.40"));
test("options / the first topping is included", () => assert.equal(total("add porridge honey"), "4.20"));
test("options / the dearest topping is the free one", () => assert.equal(total("add porridge honey berries"), "4.60"));
test("options / only one size", () => assert.match(ring("add latte small large")[0], /at most 1 size/));
test("options / bread has to be chosen", () => assert.match(ring("add toastie")[0], /choose a bread/));
test("options / an option from another item is refused", () => assert.match(ring("add soup oat")[0], /does not come with oat/));

test("deals / a main, a drink and a cake make a lunch", () => assert.equal(total("add soup", "add tea", "add brownie"), "9.50"));
test("deals / an incomplete set pays in full", () => assert.equal(total("add soup", "add tea"), "8.40"));
test("deals / options are charged on top", () => assert.equal(total("add soup", "add latte oat", "add brownie"), "9.90"));
test("deals / the dearest drink goes in the deal", () => assert.equal(total("add tea", "add latte", "add brownie"), "8.10"));
test("deals / a deal can apply twice", () => assert.equal(total("add latte", "add latte", "add brownie", "add brownie"), "11.00"));
test("deals / breakfast ends at eleven", () => {
  assert.equal(total("time 10:59", "add porridge", "add latte"), "6.00");
  assert.equal(total("time 11:00", "add porridge", "add latte"), "7.60");
});

const contains = (line) => ring(line, "allergens")[0].split(": ")[1];

test("allergens / come from the item", () => assert.equal(contains("add brownie"), "egg, gluten, milk, nuts"));
test("allergens / include a default option", () => assert.equal(contains("add latte"), "milk"));
test("allergens / follow a swap", () => assert.equal(contains("add latte soya"), "soya"));
test("allergens / none is said plainly", () => assert.equal(contains("add tea"), "none"));
test("allergens / a declared allergy blocks that seat only", () => {
  assert.match(ring("allergy 2 nuts", "add brownie @2")[0], /seat 2.*nuts/);
  assert.match(ring("allergy 2 nuts", "add brownie @1")[0], /^Added/);
});
test("allergens / the safe list suggests a swap", () => {
  const lines = ring("allergy 1 milk", "safe 1");
  assert.ok(lines.includes("Latte with oat"));
  assert.ok(!lines.some((line) => line.startsWith("Brownie")));
});
