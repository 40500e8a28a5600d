import assert from "node:assert/strict";
import test from "node:test";
import { lobby } from "./building.js";

function atStore() {
  const desk = lobby("1001", "1002");
  const right = () => desk.present("1002", "stores", { pin: "7305" });
  const miss = (times) => Array.from({ length: times }, () => desk.present("1002", "stores", { pin: "0000" })).at(-1);
  return { desk, right, miss };
}

test("lockout: the third miss locks the keypad", () => {
  const { miss } = atStore();
  assert.deepEqual([miss(2), miss(1)], ["Wrong PIN", "Keypad locked for 5 min"]);
});

test("lockout: the right PIN waits like any other", () => {
  const { desk, miss, right } = atStore();
  miss(3);
  desk.wait(3);
  assert.equal(right(), "Keypad locked for 2 min");
  desk.wait(2);
  assert.equal(right(), "Welcome");
});

test("lockout: each lock is longer, up to half an hour", () => {
  const { desk, miss } = atStore();
  const lengths = [1, 2, 3, 4].map(() => (desk.wait(31), miss(3).match(/\d+/)[0]));
  assert.deepEqual(lengths, ["5", "10", "20", "30"]);
});

test("lockout: old misses drop off", () => {
  const { desk, miss } = atStore();
  miss(2);
  desk.wait(10);
  assert.deepEqual([miss(2), miss(1)], ["Wrong PIN", "Keypad locked for 5 min"]);
});

test("lockout: other badges are unaffected", () => {
  const { desk, miss } = atStore();
  assert.match(miss(3), /locked/);
  assert.equal(desk.present("1001", "stores", { pin: "4821" }), "Welcome");
});

test("lockout: reception can lift it", () => {
  const { desk, miss, right } = atStore();
  assert.match(miss(3), /locked/);
  desk.unlock("1002");
  assert.equal(right(), "Welcome");
});
