import assert from "node:assert/strict";
import { it } from "node:test";
import { browse } from "./browser.js";

it("proxy bidding: a lone bidder pays the opening price", () => {
  assert.equal(browse("lot").send(1, 90).read("leader"), "Paddle 1 at £20");
});

it("proxy bidding: the house answers a lower bid", () => {
  assert.equal(browse("lot").send(1, 90).send(2, 40).read("leader"), "Paddle 1 at £42");
});

it("proxy bidding: a higher maximum leads by one step", () => {
  assert.equal(browse("lot").send(1, 90).send(2, 300).read("leader"), "Paddle 2 at £95");
});

it("proxy bidding: the earlier of equal maximums holds", () => {
  assert.equal(browse("lot").send(1, 90).send(2, 90).read("leader"), "Paddle 1 at £90");
});

it("proxy bidding: raising your own maximum costs nothing", () => {
  assert.equal(browse("lot").send(1, 90).send(2, 40).send(1, 200).read("leader"), "Paddle 1 at £42");
});

it("proxy bidding: steps widen with the price", () => {
  assert.equal(browse("lot").send(1, 900).send(2, 490).read("minimum"), "£525");
});

it("proxy bidding: less than a step is refused", () => {
  assert.equal(browse("lot").send(1, 90).send(2, 21).read("alert"), "Bid at least £22.");
});

it("proxy bidding: the price jumps to a reserve that is covered", () => {
  const page = browse("lot", { reserve: 100 }).send(1, 60);
  assert.equal(page.read("reserve"), "not met");
  assert.equal(page.send(2, 150).read("leader"), "Paddle 2 at £100");
});
