import assert from "node:assert/strict";
import test from "node:test";
import { lobby } from "./building.js";

test("passback: a badge cannot come in twice", () => {
  assert.equal(lobby("1003").present("1003", "front"), "Already inside");
});

test("passback: leaving clears the way", () => {
  const desk = lobby("1003");
  desk.present("1003", "front", { direction: "out" });
  assert.equal(desk.present("1003", "front"), "Welcome");
});

test("passback: inner doors need the outer one first", () => {
  assert.equal(lobby().present("1003", "shop.wood"), "Badge through the previous door first");
});

test("passback: a position is forgotten after twelve hours", () => {
  const desk = lobby("1001");
  desk.wait(719);
  assert.equal(desk.present("1001", "front"), "Already inside");
  desk.wait(1);
  assert.equal(desk.present("1001", "front"), "Welcome");
});

test("passback: reception can forgive", () => {
  const desk = lobby("1003");
  desk.forgive("1003");
  assert.equal(desk.present("1003", "front"), "Welcome");
});

test("passback: a room fills up", () => {
  const badges = ["1001", "1002", "1003"];
  const desk = lobby(...badges);
  assert.deepEqual(badges.map((badge) => desk.present(badge, "shop.dark")), ["Welcome", "Welcome", "Room is full"]);
});

test("passback: the muster follows people", () => {
  const desk = lobby("1002", "1003");
  desk.present("1002", "shop.wood");
  assert.match(desk.page("muster"), /data-zone="woodshop"><li>Technician<\/li><\/ul>/);
});
