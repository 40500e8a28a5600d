import { deepEqual } from "node:assert/strict";
import { test } from "node:test";
import { season } from "./site.js";

const bans = (...lines) => season("ABC", lines).items("/discipline");
const booked = "A 0-0 B A7y";

test("bans - two bookings are not enough", () => {
  deepEqual(bans(booked, booked), []);
});

test("bans - the third booking costs a match", () => {
  deepEqual(bans(booked, booked, booked), ["A No. 7 1 match bookings"]);
});

test("bans - the count starts again afterwards", () => {
  deepEqual(bans(booked, booked, booked, "A 0-0 C", booked), []);
});

test("bans - a red card costs two", () => {
  deepEqual(bans("A 0-0 B B4r"), ["B No. 4 2 matches sent off"]);
});

test("bans - two yellows in a match cost one", () => {
  deepEqual(bans("A 0-0 B A7y A7y"), ["A No. 7 1 match two yellows"]);
});

test("bans - those two yellows do not add to the count", () => {
  deepEqual(bans("A 0-0 B A7y A7y", "A 0-0 C", booked), []);
});

test("bans - only the club's own played matches serve a ban", () => {
  deepEqual(bans("A 0-0 B B4r", "A 1-0 C", "B v C", "B 0-0 A"), ["B No. 4 1 match sent off"]);
});

test("bans - a second red is a match longer", () => {
  deepEqual(bans("A 0-0 B B4r", "B 0-0 C", "B 0-0 A", "B 0-0 C B4r"), ["B No. 4 3 matches sent off"]);
});
