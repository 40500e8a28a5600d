import { deepEqual, equal } from "node:assert/strict";
import { test } from "node:test";
import { FIRST, SECOND, field } from "./desk.js";

const names = (line) => line.replace(/ \[\d+\]/g, "");
const played = [`result 1 ${FIRST}`, `result 2 ${SECOND}`, `result 3 ${FIRST}`];

test("advancing - a winner moves into the next round", () => {
  equal(names(field(4)("draw", played[0], "bracket").at(-1)), "3. A v ?");
});

test("advancing - a bye needs no result", () => {
  const say = field(3);
  equal(names(say("draw", "bracket").at(-1)), "3. A v ?");
  deepEqual(say(played[0]), ["! match 1 is a bye"]);
});

test("advancing - the final cannot be played early", () => {
  deepEqual(field(4)("draw", played[0], played[2]), ["! match 3 is still waiting for a player"]);
});

test("advancing - the final makes a champion", () => {
  equal(field(4)("draw", ...played, "bracket").at(-1), "Champions: A");
});

test("advancing - a changed winner wipes what followed", () => {
  equal(names(field(4)("draw", ...played, `result 1 ${SECOND}`, "bracket").at(-1)), "3. D v C");
});

test("advancing - a corrected score with the same winner does not", () => {
  equal(field(4)("draw", ...played, "result 1 11-9 11-9", "bracket").at(-1), "Champions: A");
});
