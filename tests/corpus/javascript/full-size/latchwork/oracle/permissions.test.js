import assert from "node:assert/strict";
import test from "node:test";
import { building, lobby } from "./building.js";

for (const [name, badge, when, shown] of [
  ["a stranger is refused", "5555", "01T10:00", "Badge not recognised"],
  ["grants are inherited through two roles", "1002", "01T10:00", "Welcome"],
  ["hours end on the minute", "1003", "01T18:00", "Outside your hours"],
  ["weekends are shut", "1003", "06T10:00", "Outside your hours"],
  ["Friday's night shift runs into Saturday", "1005", "06T01:00", "Welcome"],
  ["there is no shift early on Monday", "1005", "01T01:00", "Outside your hours"],
  ["a pass expires", "9001", "03T10:00", "Badge expired"],
]) {
  test(`permissions: ${name}`, () => assert.equal(building(`2025-09-${when}:00`).present(badge, "front"), shown));
}

test("permissions: a wildcard covers the shops only", () => {
  const desk = lobby("1003");
  assert.equal(desk.present("1003", "stores"), "No access to this door");
  assert.equal(desk.present("1003", "shop.wood"), "Welcome");
});

test("permissions: a denial beats an inherited grant", () => {
  assert.equal(lobby("1004").present("1004", "shop.wood"), "Not permitted");
});

test("permissions: suspension can be lifted", () => {
  const desk = building();
  desk.suspend("1003");
  assert.equal(desk.present("1003", "front"), "Badge suspended");
  desk.reinstate("1003");
  assert.equal(desk.present("1003", "front"), "Welcome");
});
