import assert from "node:assert/strict";
import { it } from "node:test";
import { browse } from "./browser.js";

it("soft close: an early bid leaves the clock alone", () => {
  assert.equal(browse("timed").at(100).send(1, 30).read("clock"), "8:20");
});

it("soft close: a late bid puts two minutes back", () => {
  assert.equal(browse("timed").at(590).send(1, 30).read("clock"), "2:00");
});

it("soft close: extensions follow one another", () => {
  const page = browse("timed").at(590).send(1, 30).at(700).send(2, 40).at(800);
  assert.deepEqual([page.read("clock"), page.read("extensions")], ["0:20", "2"]);
});

it("soft close: there is a longest overrun", () => {
  assert.equal(browse("timed").at(590).send(1, 30).at(700).send(2, 40).at(810).send(1, 60).read("clock"), "1:30");
});

it("soft close: the leader cannot buy time", () => {
  assert.equal(browse("timed").send(1, 30).at(590).send(1, 80).read("clock"), "0:10");
});

it("soft close: nothing is taken after the end", () => {
  const page = browse("timed").at(600).send(1, 30);
  assert.deepEqual([page.read("clock"), page.read("count")], ["Closed", "0"]);
});
