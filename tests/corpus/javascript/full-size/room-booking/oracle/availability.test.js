import assert from "node:assert/strict";
import test from "node:test";
import { dates, visit } from "./visitor.js";

const status = (site, query) => site.get("/rooms", query).find((room) => room.id === query.room);

test("availability: the fullest night decides", () => {
  const site = visit();
  site.post("/book", dates("06-02", "06-04"));
  site.post("/book", dates("06-03", "06-05"));
  assert.equal(status(site, dates("06-01", "06-06")).left, 1);
});

test("availability: a room is free on the day it is left", () => {
  const site = visit();
  site.post("/book", dates("06-02", "06-04", "family"));
  assert.equal(status(site, dates("06-04", "06-05", "family")).ok, true);
});

test("availability: no overbooking", () => {
  const site = visit();
  site.post("/book", dates("06-02", "06-04", "family"));
  assert.equal(site.post("/book", dates("06-03", "06-06", "family")).error, "sold-out");
});

test("availability: cancelling frees the room", () => {
  const site = visit();
  site.post("/cancel", { ref: site.post("/book", dates("06-02", "06-04", "family")).ref });
  assert.equal(status(site, dates("06-02", "06-04", "family")).left, 1);
});

test("availability: closed for Christmas", () => assert.equal(status(visit(), dates("12-22", "12-25")).reason, "closed"));

test("availability: one room type can be closed", () => {
  assert.deepEqual(visit().get("/rooms", dates("10-07", "10-08")).map((room) => room.ok), [true, true, false]);
});

test("availability: minimum stay at the regatta", () => {
  assert.equal(status(visit(), dates("08-08", "08-10")).reason, "minimum-stay");
  assert.equal(status(visit(), dates("08-08", "08-11")).ok, true);
});
