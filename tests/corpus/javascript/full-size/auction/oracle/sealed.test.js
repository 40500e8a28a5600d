import assert from "node:assert/strict";
import { it } from "node:test";
import { browse } from "./browser.js";

const opened = (tenders, terms) => tenders.reduce((page, tender) => page.send(...tender), browse("tender", terms)).press("open");

it("sealed bids: only the number of envelopes shows at first", () => {
  const page = browse("tender").send(1, 300).send(2, 400);
  assert.deepEqual([page.read("count"), page.has("ranking")], ["2", false]);
});

it("sealed bids: best first, and the earlier of a tie", () => {
  assert.deepEqual(opened([[1, 300], [3, 450], [2, 450]]).items("ranking"), ["Paddle 3 £450", "Paddle 2 £450", "Paddle 1 £300"]);
});

it("sealed bids: a new envelope replaces the old", () => {
  assert.deepEqual(opened([[1, 500], [1, 250]]).items("ranking"), ["Paddle 1 £250"]);
});

it("sealed bids: nothing under the reserve counts", () => {
  assert.deepEqual(opened([[1, 199]]).items("awards"), ["Unsold"]);
});

it("sealed bids: the winner pays the second price", () => {
  assert.deepEqual(opened([[1, 300], [2, 520]]).items("awards"), ["Paddle 2 pays £300"]);
});

it("sealed bids: an unopposed winner pays the reserve", () => {
  assert.deepEqual(opened([[1, 480]]).items("awards"), ["Paddle 1 pays £200"]);
});

it("sealed bids: several winners all pay the best losing bid", () => {
  const page = opened([[1, 300], [2, 520], [3, 410], [4, 250]], { units: 2 });
  assert.deepEqual(page.items("awards"), ["Paddle 2 pays £300", "Paddle 3 pays £300"]);
});
