import assert from "node:assert/strict";
import test from "node:test";
import { dates, visit } from "./visitor.js";

function plan(adults, ages = "") {
  const answer = visit().get("/group", { ...dates("06-02", "06-03"), adults, ages });
  return answer.error ?? answer.rooms.map((room) => `${room.id} ${room.adults}+${room.children}+${room.infants}`);
}

test("party: a couple share a double", () => assert.deepEqual(plan(2), ["double 2+0+0"]));

test("party: three adults take the cheapest mix", () => assert.deepEqual(plan(3), ["double 2+0+0", "single 1+0+0"]));

test("party: children are never alone", () => assert.deepEqual(plan(1, "6,9"), ["family 1+2+0"]));

test("party: a baby needs no bed", () => assert.deepEqual(plan(2, "1"), ["double 2+0+1"]));

test("party: one cot to a room", () => assert.deepEqual(plan(2, "0,0"), ["single 1+0+1", "single 1+0+1"]));

test("party: sixteen counts as an adult", () => assert.deepEqual(plan(1, "16"), ["double 2+0+0"]));

test("party: a big family is spread out", () => assert.deepEqual(plan(2, "4,6,8,10"), ["family 1+3+0", "double 1+1+0"]));

test("party: too many for the house", () => assert.equal(plan(13), "no-fit"));
