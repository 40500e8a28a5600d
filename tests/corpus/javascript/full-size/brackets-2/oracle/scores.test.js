import { deepEqual } from "node:assert/strict";
import { test } from "node:test";
import { field } from "./desk.js";

const CASES = [
  ["straight games", "squash", "11-4 11-9", "A win 2-0."],
  ["from behind", "squash", "11-4 9-11 12-14", "B win 2-1."],
  ["five games", "table-tennis", "11-1 1-11 11-1 1-11 11-1", "A win 3-2."],
  ["one point clear is not enough", "squash", "11-10 11-3", "! 11-10 is not a finished game"],
  ["short of the target", "squash", "9-2 11-3", "! 9-2 is not a finished game"],
  ["played on too long", "squash", "15-9 11-3", "! 15-9 is not a finished game"],
  ["sudden death at the cap", "badminton", "30-29 21-8", "A win 2-0."],
  ["past the cap", "badminton", "31-29 21-8", "! 31-29 is not a finished game"],
  ["an unfinished match", "squash", "11-4 4-11", "! nobody has won 2 games"],
  ["a game too many", "squash", "11-4 11-4 4-11", "! the match was over before 4-11"],
];

for (const [name, sport, games, reply] of CASES) {
  test(`scores - ${name}`, () => {
    deepEqual(field(2)(`sport ${sport}`, "draw", `result 1 ${games}`), [reply]);
  });
}
