import { deepEqual, equal } from "node:assert/strict";
import { test } from "node:test";
import { season } from "./site.js";

const ratings = (...args) => season(...args).items("/ratings");

test("ratings - clubs start on 1500", () => {
  deepEqual(ratings("AB", ["A v B"]), ["A 1500", "B 1500"]);
});

test("ratings - a home win moves both clubs", () => {
  deepEqual(ratings("AB", ["A 1-0 B"]), ["A 1513", "B 1487"]);
});

test("ratings - an away win is worth more", () => {
  deepEqual(ratings("AB", ["A 0-1 B"]), ["B 1519", "A 1481"]);
});

test("ratings - a draw favours the visitors", () => {
  equal(ratings("AB", ["A 2-2 B"])[0], "B 1503");
});

test("ratings - a two-goal margin counts half as much again", () => {
  equal(ratings("AB", ["A 2-0 B"])[0], "A 1520");
});

test("ratings - a rout counts more still", () => {
  equal(ratings("AB", ["A 5-0 B"])[0], "A 1527");
});

test("ratings - a strong favourite gains little", () => {
  equal(ratings("AB", ["A 1-0 B"], { A: { rating: 1900 } })[0], "A 1902");
});

test("ratings - each match uses the ratings of the day", () => {
  deepEqual(ratings("ABC", ["A 1-0 B", "C 1-0 A"]), ["C 1514", "A 1499", "B 1487"]);
});
